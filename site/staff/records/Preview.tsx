import { Eye } from "lucide";
import { type ReactNode, useState } from "react";
import { LANGUAGES } from "#shared/i18n/language.ts";
import { recordText } from "#shared/i18n/staff/records.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import { text as kit } from "../kit/context.ts";
import { labelOf, language, Modal, staffUrl } from "../kit/index.ts";

const SCREENS = ["desktop", "phone"] as const;
const text = recordText[language];

export function Preview({ kind, id }: { kind: RecordKind; id: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [lang, setLang] = useState(language);
  const [screen, setScreen] = useState<(typeof SCREENS)[number]>("desktop");
  const [hasFailed, setFailed] = useState(false);

  function shown({ contentDocument: page }: HTMLIFrameElement): void {
    // A refusal cannot be framed, so it leaves no page.
    setFailed(!page?.body.inert);
    if (kind === "recommendations" || kind === "greetings") {
      page?.querySelector(kind === "greetings" ? "#greeting" : "#for-you")?.scrollIntoView({ block: "center" });
    }
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon shape={Eye} />
        {text.preview}
      </Button>
      {isOpen && (
        <Modal title={text.preview} isWide onClose={() => setOpen(false)}>
          <div className="preview-bar">
            <p className="hint">{text.previewIntro}</p>
            <Tabs
              panelId="preview"
              label={labelOf(undefined, "language")}
              keys={LANGUAGES}
              names={kit.languages}
              selected={lang}
              onSelect={setLang}
            />
            <Tabs
              panelId="preview"
              label={text.screen}
              keys={SCREENS}
              names={text}
              selected={screen}
              onSelect={setScreen}
            />
          </div>
          {hasFailed && <Notice isError>{text.noPreview}</Notice>}
          <div id="preview" role="tabpanel" className={`preview ${screen}`} aria-label={text.preview}>
            <iframe
              key={lang}
              title={text.preview}
              hidden={hasFailed}
              src={staffUrl(`GET /staff/${kind}/{id}/preview`, { params: { id }, query: { lang } })}
              onLoad={(event) => shown(event.currentTarget)}
            />
          </div>
        </Modal>
      )}
    </>
  );
}
