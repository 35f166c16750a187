import type { Socket } from "node:net";
import type { Exchange } from "#server/platform/http/exchange.ts";
import { refuse } from "#server/platform/refusal.ts";

/** Beyond what the kernel holds for it. A screen that is dropped connects again and catches up. */
const MAX_BACKLOG_BYTES = 64 * 1024;

export interface StreamLimits {
  perNode: number;
  /** From this many streams on, the rest are kept for addresses that have few, so that one cannot take them all. */
  crowdedFrom: number;
  perAddressWhenCrowded: number;
}

export const STREAM_LIMITS: StreamLimits = { perNode: 20_000, crowdedFrom: 15_000, perAddressWhenCrowded: 250 };

/** Counts a node's open streams. */
export class Admissions {
  readonly #limits: StreamLimits;
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  constructor(limits: StreamLimits) {
    this.#limits = limits;
  }

  admit(address: string): void {
    const { perNode, crowdedFrom, perAddressWhenCrowded } = this.#limits;
    const held = this.#byAddress.get(address) ?? 0;
    if (this.#total >= (held < perAddressWhenCrowded ? perNode : crowdedFrom)) refuse("server.busy");
    this.#total++;
    this.#byAddress.set(address, held + 1);
  }

  release(address: string): void {
    const held = this.#byAddress.get(address) ?? 0;
    this.#total--;
    if (held > 1) this.#byAddress.set(address, held - 1);
    else this.#byAddress.delete(address);
  }
}

export function encodeEvent(name: string, data: unknown, id?: number): Buffer {
  return Buffer.from(`event: ${name}\n${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`);
}

/** The open streams of one game. An event is encoded once, and the same bytes go straight to each socket. */
export class Screens {
  readonly #sockets = new Set<Socket>();
  readonly #admissions: Admissions;

  constructor(admissions: Admissions) {
    this.#admissions = admissions;
  }

  get isEmpty(): boolean {
    return this.#sockets.size === 0;
  }

  add({ incoming, outgoing, address }: Exchange, greeting: Buffer): void {
    // A request that is pipelined behind another has no socket of its own yet.
    const socket = outgoing.socket ?? refuse("server.busy");
    if (socket.destroyed) return;
    this.#admissions.admit(address);
    this.#sockets.add(socket);
    socket.on("close", () => {
      this.#sockets.delete(socket);
      this.#admissions.release(address);
    });

    // The body runs until the connection closes, so it needs no chunk framing.
    outgoing.removeHeader("transfer-encoding");
    outgoing.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      connection: "close",
      // Asks nginx not to buffer.
      "x-accel-buffering": "no",
    });
    if (incoming.method === "HEAD") outgoing.end();
    else outgoing.write(greeting);
  }

  send(bytes: Buffer): void {
    for (const socket of this.#sockets) {
      if (socket.writableLength > MAX_BACKLOG_BYTES) socket.destroy();
      else if (socket.writable) socket.write(bytes);
    }
  }

  closeAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
