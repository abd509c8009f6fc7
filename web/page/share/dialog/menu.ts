// Share and Embed in the menu bar.
import type { App } from "../../app/app.ts";
import { addAction, addOffer } from "../../menu/header.ts";
import { openEmbedDialog } from "../embed/embed_dialog.ts";
import { openShareDialog } from "./share_dialog.ts";

export function setUpSharing(app: App): void {
  // Paused, so that the picture behind the dialog is the moment being shared.
  const opening = (open: (app: App) => void) => (): void => {
    app.update(() => app.page.pause());
    app.attempt(() => open(app));
  };
  addAction("Share", "M8 10V2M5 4.5l3-3 3 3M5 7H3v7h10V7h-2", opening(openShareDialog));
  addOffer(app, "Embed", "M5 4.5 1.5 8 5 11.5m6-7L14.5 8 11 11.5", opening(openEmbedDialog), () =>
    app.canBeShared ? undefined : "This page has no scene to embed.",
  );
}
