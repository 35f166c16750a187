/** Carries the address that was activated in one tab to the tab or window in which it was registered. */
export const ACTIVATION_CHANNEL = "players-club-activation";
/** The address that a link was last asked for, kept in the tab for the page that says so. */
export const ASKED_EMAIL = "asked-email";
