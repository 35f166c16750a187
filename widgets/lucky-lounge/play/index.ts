export { Playing } from "./Playing.tsx";
export { Reminder } from "./Reminder.tsx";
export { default as styles } from "./styles.css?inline";
