export const memberImport = `
-- Who has been brought over, by the address in the file. It names no player, so that importing the
-- file again neither revives one who was erased nor doubles one whose address has changed.
create table imported_members (
  email_hash uuid primary key,
  terms_hash uuid not null
);
`;
