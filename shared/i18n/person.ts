const en = {
  firstName: "First name",
  lastName: "Last name",
  birthDate: "Date of birth",
  tooYoung: (age: number) => `User must be ${age} or older`,
  phone: "Mobile phone",
  gender: "Gender",
  genders: { FEMALE: "Female", MALE: "Male", NEUTRAL: "Prefer not to say" },
  address1: "Home address",
  apartmentNumber: "Apartment number",
  city: "City",
  zipCode: "ZIP code",
  country: "Country",
  state: "State",
  statesFailed: "We could not load the states. Choose the country again.",
};

const es: typeof en = {
  firstName: "Nombre",
  lastName: "Apellido",
  birthDate: "Fecha de nacimiento",
  tooYoung: (age) => `Debes tener ${age} años o más`,
  phone: "Teléfono celular",
  gender: "Género",
  genders: { FEMALE: "Femenino", MALE: "Masculino", NEUTRAL: "Prefiero no decirlo" },
  address1: "Domicilio",
  apartmentNumber: "Número de apartamento",
  city: "Ciudad",
  zipCode: "Código postal",
  country: "País",
  state: "Estado",
  statesFailed: "No pudimos cargar los estados. Vuelve a elegir el país.",
};

export const personText = { en, es };
