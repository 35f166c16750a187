const actions = {
  view: { en: "Viewed", es: "Consultó" },
  list: { en: "Listed", es: "Listó" },
  export: { en: "Exported", es: "Exportó" },
  add: { en: "Added", es: "Agregó" },
  change: { en: "Changed", es: "Cambió" },
  remove: { en: "Removed", es: "Eliminó" },
  invite: { en: "Invited", es: "Invitó" },
  join: { en: "Set up sign-in", es: "Configuró su acceso" },
  signIn: { en: "Signed in", es: "Inició sesión" },
  signOut: { en: "Signed out", es: "Cerró sesión" },
  resetSignIn: { en: "Reset sign-in", es: "Restableció el acceso" },
  changePassword: { en: "Changed password", es: "Cambió su contraseña" },
  renewCodes: { en: "Renewed recovery codes", es: "Renovó sus códigos de recuperación" },
  run: { en: "Ran", es: "Ejecutó" },
};

const subjects = {
  player: { en: "Player", es: "Jugador" },
  staff: { en: "Staff member", es: "Miembro del personal" },
  image: { en: "Picture", es: "Imagen" },
  command: { en: "Command", es: "Comando" },
};

/** What the audit log can say was done, and to what. Rows store the keys, so a key is never renamed. */
export const auditNames = { actions, subjects };
export type AuditAction = keyof typeof actions;
export type AuditSubject = keyof typeof subjects;
