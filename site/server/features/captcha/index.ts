export { pruneCaptchas, spendCaptcha } from "./captcha.ts";
export { captchaRoutes } from "./routes.ts";
