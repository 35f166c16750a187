export { refuseIfUnverified } from "./require-identity.ts";
