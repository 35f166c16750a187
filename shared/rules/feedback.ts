export const MAX_SUBJECT_LENGTH = 100;
export const MAX_MESSAGE_LENGTH = 1000;
/** From one sender within 24 hours. */
export const MAX_MESSAGES_A_DAY = 20;
