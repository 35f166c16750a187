export { Check } from "./Check.tsx";
export { Statistics } from "./Statistics.tsx";
export { default as styles } from "./styles.css?inline";
