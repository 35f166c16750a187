import { Image, X } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { scannerText } from "#shared/i18n/ticket-scanner.ts";
import { type TicketNumbers, whyMalformed } from "#shared/rules/ticket-code.ts";
import { agreeingFrames, readBarcode } from "#shared/rules/ticket-scan.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Notice } from "#shared/ui/Notice.tsx";
import type { View } from "../props.ts";
import type { Submission } from "../ticket-queue.ts";
import type { TicketForm } from "../use-ticket-form.ts";
import { readBarcodes } from "./read-barcodes.ts";
import { watchCamera } from "./watch-camera.ts";

export { default as styles } from "./styles.css?inline";

interface ScannerProps {
  view: View;
  form: TicketForm;
  isStack: boolean;
  /** The ticket sent most recently. On a phone the list of results is out of sight below the camera. */
  last: Submission | undefined;
  onEnter(): void;
  onClose(): void;
}

/** Reads a ticket's barcode from the camera or a photo. Neither picture leaves the device. */
export function Scanner(props: ScannerProps): ReactNode {
  const text = scannerText[props.view.language];
  const video = useRef<HTMLVideoElement>(null);
  const photoInput = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [hasCamera, setHasCamera] = useState(true);
  const [trouble, setTrouble] = useState<"noBarcode" | "notAPicture" | "noReader">();
  const [lastEnding, setLastEnding] = useState("");

  async function ticketIn(picture: HTMLVideoElement | ImageBitmap): Promise<TicketNumbers | undefined> {
    const { view, form } = latest.current;
    const barcodes = await readBarcodes(picture).catch(() => setTrouble("noReader"));
    if (barcodes && picture instanceof ImageBitmap) setTrouble("noBarcode");
    return barcodes?.flatMap((barcode) => readBarcode(barcode, form.kind, view.club.ticketFormats) ?? [])[0];
  }

  /** In a stack, a whole ticket from the camera is entered at once. Any other goes in the form to be looked over. */
  function take(ticket: TicketNumbers, isFromCamera: boolean): void {
    const { view, form, isStack, onEnter, onClose } = latest.current;
    const fault = whyMalformed(ticket, view.club.ticketFormats);
    form.fill(ticket);
    setTrouble(undefined);
    setLastEnding(ticket.code.slice(-4));
    navigator.vibrate?.(60);
    if (isStack && isFromCamera && !fault && view.session) {
      onEnter();
      return;
    }
    if (!isStack) onClose();
    if (fault) form.field(fault.field)?.focus();
    else form.element.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the camera starts once, and reads the latest props
  useEffect(() => {
    const camera = video.current;
    if (!camera) return;
    const stop = new AbortController();
    const isConfirmed = agreeingFrames();
    // A ticket that stays in view, or comes round again, is taken once.
    const taken = new Set<string>();
    watchCamera(camera, stop.signal, async () => {
      const ticket = await ticketIn(camera);
      if (!ticket || stop.signal.aborted || !isConfirmed(ticket.code + ticket.validationCode) || taken.has(ticket.code))
        return;
      taken.add(ticket.code);
      take(ticket, true);
    }).catch(() => setHasCamera(false));
    return () => stop.abort();
  }, []);

  async function readPhoto(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const photo = await createImageBitmap(file).catch(() => setTrouble("notAPicture"));
    input.value = "";
    const ticket = photo && (await ticketIn(photo));
    photo?.close();
    if (ticket) take(ticket, false);
  }

  function outcome(): string {
    const { view, last } = props;
    if (!last?.ticket.code.endsWith(lastEnding)) return "";
    const { entry, problem } = last;
    if (!entry) return problem?.title ?? view.text.waiting;
    return view.text.earned(view.formats.number(entry.points), Boolean(entry.pendingUntil));
  }

  return (
    <div className="scanner">
      {hasCamera ? (
        <div className="viewfinder">
          <video ref={video} muted playsInline aria-label={text.camera} />
          <p role="status">{lastEnding ? `${text.read(lastEnding)} ${outcome()}` : text.aim}</p>
        </div>
      ) : (
        <Notice>{text.noCamera}</Notice>
      )}
      {trouble && <Notice isError>{text[trouble]}</Notice>}
      <div className="aids">
        <Button onClick={() => photoInput.current?.click()}>
          <Icon shape={Image} />
          {text.photo}
        </Button>
        <Button look="quiet" onClick={props.onClose}>
          <Icon shape={X} />
          {text.close}
        </Button>
      </div>
      <input ref={photoInput} type="file" accept="image/*" hidden onInput={(event) => readPhoto(event.currentTarget)} />
    </div>
  );
}
