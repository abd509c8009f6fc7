// The Python listing: its buttons, its editor, and what came of its last run.
#include "scenes/perceptron/listing/faults.hpp"
#include "scenes/perceptron/listing/listing_verdict.hpp"
#include "ui/views/perceptron/view/perceptron_panels.hpp"
#include "ui/widgets/fields/code_box.hpp"

namespace lab::perceptron {
namespace {

constexpr PictureSize editorSize{420, 110, 800};
constexpr PictureSize printoutSize{130, 56, 190};

void run(const ViewContext& view) {
  if (view.ui.surroundings.inWindow) return view.ui.refuse("Python runs only in the page.");
  view.ui.askPage(Request::RunListing);
}

// Like Play, all but Reset work in a locked figure.
void drawButtons(const ViewContext& view, const std::string& text) {
  Ui& ui = view.ui;
  const bool running = ui.surroundings.runsListing;
  if (button(ui, "Run",
             {.icon = Icon::Play,
              .primary = true,
              .disabled = running || view.scene.lacksRows(),
              .onlyLooks = true,
              .help = "Runs the listing in Python. In the listing, Ctrl+Enter does too."}))
    run(view);
  if (button(ui, "Stop", {.disabled = !running, .onlyLooks = true})) ui.askPage(Request::StopListing);
  ui.scoped("listing", [&] {
    const bool isOriginal = text == view.scene.originalListingText();
    if (ui.workspace.figure().shows("listing") && button(ui, "Reset",
                                                         {.disabled = isOriginal,
                                                          .help = "Brings back the original listing.",
                                                          .spoken = "Reset the listing"}))
      ui.set(view.scene.listing, "");
  });
  if (view.run.recorded() != nullptr && button(ui, "Use the built-in rule", {.onlyLooks = true})) {
    ui.editScene<PerceptronScene>(&PerceptronScene::dropReplay);
    ui.restart();
  }
  ui.newLine();
}

void drawEditor(const ViewContext& view, const std::string& text, const std::optional<ListingFault>& fault) {
  Ui& ui = view.ui;
  ui.ifShown("listing", [&] {
    const Edited edited = codeEditor(ui, ui.takePicture(editorSize), view.scene.listing.spec().label, text,
                                     {.mostCharacters = mostListingCharacters - 1,
                                      .markedLine = fault ? fault->line : 0,
                                      .message = fault ? std::string_view(fault->message) : ""});
    if (edited.text)
      ui.set(view.scene.listing, *edited.text == view.scene.originalListingText() ? "" : *edited.text + "\n");
    if (edited.submitted && !ui.surroundings.runsListing) run(view);
  });
}

void drawCut(Ui& ui, const ListingReport& report) {
  const std::string steps = counted(report.steps, "step");
  switch (report.cut) {
    case ListingReport::Cut::None: break;
    case ListingReport::Cut::TooLong: return note(ui, concat("The recording was full after ", steps, "."));
    case ListingReport::Cut::TooLarge:
      return note(
          ui, concat("The recording ends after ", steps, ", as a weight became too large, or not a number."));
    case ListingReport::Cut::NotAStep:
      return note(ui, concat("The recording ends after ", steps,
                             ", as show needs the index of a row, and an output of 0 or 1."));
    case ListingReport::Cut::StartedAgain:
      return note(ui, concat("The recording ends after ", steps,
                             ", as the code then started again from other weights."));
  }
  if (report.steps == 0 && report.ending == ListingReport::Ending::Finished)
    note(ui, "There is nothing to replay, as the listing never called show with a row.");
}

void offerDeparture(Ui& ui, const Departure& departure) {
  if (!button(ui, "Go to that step")) return;
  ui.edit([steps = departure.step + 1](Workspace& workspace) {
    workspace.restart();
    workspace.step(steps);
    // Playing pauses wherever the timeline is sought.
    return workspace.seek(workspace.timeline().last());
  });
}

// An error stays to be read while it is being mended, but says nothing of a listing that has been reset.
void drawFault(const ViewContext& view, const ListingReport& report, const std::string& text) {
  const auto fault = faultOf(report);
  if (!fault) return;
  if (report.listing == text) {
    callout(view.ui, fault->message, Tone::Bad);
  } else if (text != view.scene.originalListingText()) {
    callout(view.ui, concat("This error is from before your changes. ", fault->message));
  }
}

void drawReport(const ViewContext& view, const ListingReport& report, const std::string& text) {
  Ui& ui = view.ui;
  const std::uint64_t setUp = view.scene.listingSetUp().fingerprint();
  const Replay* replay = view.run.recorded() != nullptr ? view.scene.listingWork().replay.get() : nullptr;
  if (report.listing != text || report.setUp != setUp)
    note(ui, "The listing or its settings have changed since this run. Press Run to try them.");
  drawFault(view, report, text);
  if (report.ending == ListingReport::Ending::Stopped)
    callout(ui, "The listing was stopped before it finished.");
  if (const auto verdict = compareWithRule(view.scene); verdict && replay != nullptr) {
    const auto& departure = view.scene.departure();
    if (verdict->kind == ListingVerdict::Kind::Incomplete) {
      callout(ui, verdict->message);
    } else {
      callout(ui, verdict->message, departure ? Tone::Bad : Tone::Good);
    }
    // Under other settings a restart would end the replay.
    if (departure && replay->setUp == setUp) offerDeparture(ui, *departure);
  }
  drawCut(ui, report);
  if (replay == nullptr && report.steps > 0) {
    note(ui, "The scene is no longer replaying this run. It learns by the built-in rule.");
  } else if (replay != nullptr && report.steps == 0) {
    note(ui, "The scene is still replaying an earlier run.");
  }
  if (!report.printed.empty()) printout(ui, ui.takePicture(printoutSize), "Printed output", report.printed);
  if (report.printedMore)
    note(ui,
         concat("Only the first ", grouped(mostPrintedCharacters), " characters of the output are kept."));
}

void drawLimits(const ViewContext& view) {
  const ListingSetUp setUp = view.scene.listingSetUp();
  if (const auto fits = setUp.check(); !fits) return note(view.ui, fits.error());
  if (setUp.epochs() < view.scene.epochs())
    note(view.ui, concat("The listing is given ", counted(setUp.epochs(), "epoch"),
                         ", as many as a replay of these rows can hold."));
}

}  // namespace

void drawListing(const ViewContext& view) {
  Ui& ui = view.ui;
  const std::string text = view.scene.listingText();
  const auto& report = view.scene.listingWork().report;
  drawButtons(view, text);
  drawEditor(view, text, report && report->listing == text ? faultOf(*report) : std::nullopt);
  if (ui.surroundings.runsListing) {
    callout(ui, "Python is running. Stop ends it.");
  } else if (report) {
    drawReport(view, *report, text);
  } else if (!view.scene.lacksRows()) {
    note(ui,
         "Press Run, and the scene replays what this code does. Until then, Play uses the built-in rule.");
  }
  drawLimits(view);
}

}  // namespace lab::perceptron
