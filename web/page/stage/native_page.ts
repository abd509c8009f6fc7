// The types of what src/platform/page binds.
import type { NativeModule, NativeWorkspace, Outcome } from "../../engine/native/bindings.ts";

/** In layout units, from the stage's top left. */
export type Point = [x: number, y: number];
export type Rect = [x: number, y: number, width: number, height: number];

/** See src/ui/layout/ui.hpp, for this and the surroundings. */
export type Fit = "flow" | "screen" | "frame";

export interface Surroundings {
  width: number;
  roomHeight: number;
  stageHeight: number;
  fit: Fit;
  page: number;
  viewport: Rect;
  scale: number;
  pointer: Point | null;
  focusedId: number;
  focusVisible: boolean;
  reducedMotion: boolean;
  hasMirror: boolean;
  runsListing: boolean;
  listsTexts?: boolean;
  isStill?: boolean;
}

/** See src/ui/mirror/mirror.hpp. */
export interface MirrorNode {
  /** Its ImGui ID. */
  id: number;
  role: string;
  label: string;
  rect: Rect;
  value: string;
  help: string;
  items: string[];
  position: number;
  low: number;
  high: number;
  step: number;
  drags: boolean;
  disabled: boolean;
}

/** The element that stands for a node. */
export interface Mirrored {
  element: HTMLElement;
  update(node: MirrorNode): void;
  /** Called once it has been put in another place among the others, which resets any scrolling inside it. */
  moved?(): void;
}

export interface MirrorEvent {
  target: number;
  kind: string;
  number: number;
  text: string;
  at: Point;
  shift: boolean;
}

/** Sends a node's event. The kind is one of those in src/ui/mirror/mirror.hpp, which refuses any other. */
export type Send = (
  kind: string,
  detail?: { number?: number; text?: string; pointer?: MouseEvent; shift?: boolean },
) => void;

export interface DrawnText {
  text: string;
  rect: Rect;
  size: number;
  colour: [number, number, number];
  isForeign: boolean;
  isCut: boolean;
}

export interface Frame {
  height: number;
  /** With no input, as when a drawing is added at the end of its trial. */
  madeChanges: boolean;
  needsAnother: boolean;
  announcement: string;
  pages: string[];
  /** Those that the page must set, or all of them if the surroundings ask. */
  texts: DrawnText[];
}

export interface NativePage {
  setPalette(colourOf: (name: string) => number[]): void;
  setSurroundings(surroundings: Surroundings): void;
  attachGraphics(): boolean;
  detachGraphics(): void;
  advance(seconds: number): void;
  draw(seconds: number): Frame;
  /** A node that has not changed since the last call is only its id. */
  nodes(): (MirrorNode | number)[];
  handle(event: MirrorEvent): Outcome;
  /** What a view has asked for since the last call: see src/ui/layout/ui.hpp. */
  takeRequest(): "RunListing" | "StopListing" | undefined;
  play(): void;
  pause(): void;
  toggle(): void;
  playing(): boolean;
  flatOut(): boolean;
}

export interface PageModule extends NativeModule {
  Page: new (workspace: NativeWorkspace, regularFont: Uint8Array, boldFont: Uint8Array) => NativePage;
}
