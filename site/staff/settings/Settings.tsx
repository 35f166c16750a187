import {
  Coins,
  Eye,
  Gift,
  Headset,
  House,
  Joystick,
  LogIn,
  MailCheck,
  MapPin,
  Palette,
  Ticket,
  UserPlus,
} from "lucide";
import type { ReactNode } from "react";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { Doors } from "../kit/Doors.tsx";
import { language, type PageProps, Panel, Screen } from "../kit/index.ts";
import { SectionForm, text } from "./SectionForm.tsx";

const { pages } = consoleText[language];

const ICONS = {
  brand: Palette,
  region: MapPin,
  home: House,
  display: Eye,
  "sign-in": LogIn,
  welcome: UserPlus,
  tickets: Ticket,
  rewards: Gift,
  lounge: Joystick,
  store: Coins,
  desk: Headset,
};
const SECTIONS = Object.keys(text.sections) as (keyof typeof text.sections)[];

export function Page({ id }: PageProps): ReactNode {
  const section = SECTIONS.find((name) => name === id);
  if (section) {
    return (
      <Screen
        title={text.sections[section][0]}
        intro={text.intro}
        back={{ href: "/staff/settings", label: pages.settings }}
      >
        <SectionForm section={section} />
      </Screen>
    );
  }
  const doors = SECTIONS.map((name) => {
    const [title, about] = text.sections[name];
    return { href: `/staff/settings/${name}`, icon: ICONS[name], title, about };
  });
  const mail = { href: "/staff/preference-categories", icon: MailCheck, title: pages["preference-categories"] };
  return (
    <Screen title={pages.settings} intro={text.intro}>
      <Panel>
        <Doors doors={[...doors, { ...mail, about: text.mailAbout }]} />
      </Panel>
    </Screen>
  );
}
