const en = {
  required: "Fields marked * are required.",
  invalid: (field: string) => `Please enter a valid ${field.toLowerCase()}`,
  invalidEmail: "Please enter valid email address",
  unreachable: "We can't reach the club. Check your connection and try again.",
  email: "Email",
  password: "Password",
  show: "Show",
  hide: "Hide",
  choose: "Choose…",
  save: "Save",
  cancel: "Cancel",
  continue: "Continue",
  close: "Close",
};

const es: typeof en = {
  required: "Los campos con * son obligatorios.",
  invalid: (field) => `Revisa este dato: ${field.toLowerCase()}`,
  invalidEmail: "Escribe un correo electrónico válido",
  unreachable: "No podemos conectar con el club. Revisa tu conexión e inténtalo de nuevo.",
  email: "Correo electrónico",
  password: "Contraseña",
  show: "Mostrar",
  hide: "Ocultar",
  choose: "Elige…",
  save: "Guardar",
  cancel: "Cancelar",
  continue: "Continuar",
  close: "Cerrar",
};

/** What every form says. */
export const formText = { en, es };
