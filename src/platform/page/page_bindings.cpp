// The interface as the page's script sees it. web/page/stage/native_page.ts has the types.
#include <unordered_map>

#include "platform/engine/javascript.hpp"
#include "platform/graphics/renderer.hpp"
#include "platform/page/window.hpp"
#include "ui/app/app.hpp"

namespace lab {
namespace {

Value rectToValue(const Rect& rect) { return Value::Numbers{rect.x, rect.y, rect.width, rect.height}; }

Value nodeToValue(const Node& node) {
  return Value::Object{{"id", static_cast<double>(node.id)},
                       {"role", roleNames[static_cast<int>(node.role)]},
                       {"label", node.label},
                       {"rect", rectToValue(node.rect)},
                       {"value", node.value},
                       {"help", node.help},
                       {"items", node.items},
                       {"position", node.position},
                       {"low", node.low},
                       {"high", node.high},
                       {"step", node.step},
                       {"drags", node.drags},
                       {"disabled", node.disabled}};
}

Value textToValue(const DrawnText& text) {
  const Colour colour = text.style.colour;
  return Value::Object{{"text", text.text},
                       {"rect", rectToValue(text.rect)},
                       {"size", Typeface::emSize(text.style.font)},
                       {"colour", Value::Numbers{1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue}},
                       {"isForeign", text.isForeign},
                       {"isCut", text.isCut}};
}

class Page {
 public:
  Page(Workspace& workspace, const val& regularFont, const val& boldFont)
      : app(workspace, bytesFromJs(regularFont), bytesFromJs(boldFont)), workspace_(workspace) {}

  // `colourOf` gives the red, green and blue of a CSS variable.
  void setPalette(const val& colourOf) {
    surroundings_.theme = Theme::read([&](const std::string& name) -> Colour {
      const Bytes parts = bytesFromJs(colourOf(name));
      return {parts.at(0), parts.at(1), parts.at(2), 255};
    });
  }

  void setSurroundings(const val& given) {
    const auto number = [&](const char* key) { return given[key].as<float>(); };
    const val view = given["viewport"];
    const val pointer = given["pointer"];
    surroundings_.width = number("width");
    surroundings_.roomHeight = number("roomHeight");
    surroundings_.stageHeight = number("stageHeight");
    const auto fit = given["fit"].as<std::string>();
    surroundings_.fit = fit == "frame" ? Fit::Frame : fit == "screen" ? Fit::Screen : Fit::Flow;
    surroundings_.page = given["page"].as<int>();
    surroundings_.listsTexts = given["listsTexts"].isTrue();
    surroundings_.hasMirror = given["hasMirror"].isTrue();
    surroundings_.isStill = given["isStill"].isTrue();
    surroundings_.runsListing = given["runsListing"].isTrue();
    surroundings_.viewport = {
        {view[0].as<float>(), view[1].as<float>(), view[2].as<float>(), view[3].as<float>()},
        number("scale")};
    surroundings_.pointer =
        pointer.isNull() ? std::nullopt : std::optional(Vec2{pointer[0].as<float>(), pointer[1].as<float>()});
    surroundings_.focusedId = given["focusedId"].as<ImGuiID>();
    surroundings_.focusVisible = given["focusVisible"].as<bool>();
    surroundings_.reducedMotion = given["reducedMotion"].as<bool>();
  }

  bool attachGraphics() {
    renderer_.reset();
    if (openWindow()) renderer_.emplace();
    return renderer_.has_value();
  }

  void detachGraphics() { renderer_.reset(); }

  bool flatOut() { return app.player().playing() && workspace_.figure().speed() == Speed::FlatOut; }

  val draw(double seconds) {
    surroundings_.seconds = seconds;
    frame_ = app.draw(surroundings_);
    if (renderer_) renderer_->render(app.drawing(), surroundings_.theme, frame_.fontsChanged);
    Value::Array texts;
    for (const DrawnText& text : frame_.texts) texts.push_back(textToValue(text));
    return toJs(Value::Object{{"height", frame_.height},
                              {"madeChanges", frame_.madeChanges},
                              {"needsAnother", frame_.needsAnother},
                              {"announcement", frame_.announcement},
                              {"pages", frame_.pages},
                              {"texts", texts}});
  }

  // The last frame's nodes in order. One that has not changed since the last call is only its id.
  val nodes() {
    Value::Array list;
    std::unordered_map<ImGuiID, Node> sent;
    for (const Node& node : frame_.nodes) {
      const auto before = sent_.find(node.id);
      list.push_back(before != sent_.end() && before->second == node ? Value(static_cast<double>(node.id))
                                                                     : nodeToValue(node));
      sent.emplace(node.id, node);
    }
    sent_ = std::move(sent);
    return toJs(Value(std::move(list)));
  }

  val handle(const val& given) {
    const auto kind = std::ranges::find(eventKindNames, given["kind"].as<std::string>());
    if (kind == eventKindNames.end()) return val("The page sent an unknown kind of event.");
    const Event event{.target = given["target"].as<ImGuiID>(),
                      .kind = static_cast<Event::Kind>(kind - eventKindNames.begin()),
                      .number = given["number"].as<double>(),
                      .text = given["text"].as<std::string>(),
                      .at = {given["at"][0].as<float>(), given["at"][1].as<float>()},
                      .shift = given["shift"].as<bool>()};
    return toJs(app.handle(event, surroundings_));
  }

  val takeRequest() {
    const auto request = app.takeRequest();
    return request ? val(requestNames[static_cast<int>(*request)]) : val::undefined();
  }

  App app;

 private:
  const Workspace& workspace_;
  Surroundings surroundings_;
  std::optional<Renderer> renderer_;
  Frame frame_;
  std::unordered_map<ImGuiID, Node> sent_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::class_<Page>("Page")
      .constructor<Workspace&, const val&, const val&>()
      .function("flatOut", &Page::flatOut)
      .function("setPalette", &Page::setPalette)
      .function("setSurroundings", &Page::setSurroundings)
      .function("attachGraphics", &Page::attachGraphics)
      .function("detachGraphics", &Page::detachGraphics)
      .function("draw", &Page::draw)
      .function("nodes", &Page::nodes)
      .function("handle", &Page::handle)
      .function("takeRequest", &Page::takeRequest)
      .function(
          "advance", +[](Page& page, double seconds) { page.app.advance(seconds); })
      .function(
          "play", +[](Page& page) { page.app.player().play(); })
      .function(
          "pause", +[](Page& page) { page.app.player().pause(); })
      .function(
          "toggle", +[](Page& page) { page.app.player().toggle(); })
      .function("playing", +[](Page& page) { return page.app.player().playing(); });
}

}  // namespace lab
