/** The API gives a refusal's detail in English. These are the ones that a console form can bring about. */
const SPANISH: Record<string, string> = {
  "Must be an email address": "Debe ser una dirección de correo electrónico.",
  "Must be a path of this site": "Debe ser una ruta de este sitio, como /rewards.",
  "Must be an http(s) address or a path of this site": "Debe ser una dirección http(s) o una ruta de este sitio.",
  "Must be an https address with no user name or password": "Debe ser una dirección https sin usuario ni contraseña.",
  "A prize must be worth at most $10,000": "Un premio debe valer como máximo $10,000.",
  "Must be after the start": "Debe ser posterior al inicio.",
  "Must be after 1900": "Debe ser posterior a 1900.",
  "Holds a character that is not text": "Contiene un carácter que no es texto.",
};

export const spanishDetail = (detail: string): string | undefined => SPANISH[detail.replace(/\.$/, "")];
