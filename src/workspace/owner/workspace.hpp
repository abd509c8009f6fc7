// The one owner of a user's work: every scene's state, the table, and the history. The page, the element,
// the engine module and the steps of a course all change it here, and nothing else can.
//
//   Workspace workspace(catalogue());
//   workspace.open({settingsFrom("scene=perceptron&data=and")});
//   workspace.step(16);
//   workspace.restart();
//   workspace.undo();
//   workspace.scene().read();
//
// There are three kinds of action. An edit is one step of Undo. Training adds to the timeline, and is an
// edit only when it starts from a rewound moment. Looking leaves Undo and Redo alone.
// An action that fails says why, and changes nothing.
#pragma once

#include <functional>

#include "workspace/history/history.hpp"
#include "workspace/open_scene/open_scene.hpp"

namespace lab {

class Workspace {
 public:
  // A program that never looks back need not pay for the history, the timeline and the scenes it has left.
  enum class Keeps { Everything, PresentOnly };

  // The place that a workspace starts in. The others are named by whoever goes to them.
  static constexpr std::string_view freePlay;
  static constexpr std::size_t mostPlaces = 256;

  explicit Workspace(Catalogue catalogue, Keeps keeps = Keeps::Everything);

  const SceneInfo& info() const { return open_.info(); }
  const Scene& scene() const { return open_.scene(); }
  const Figure& figure() const { return open_.figure(); }
  const Timeline& timeline() const { return open_.timeline(); }
  const UserTable& table() const { return desk().table; }
  RunComparison comparison() const { return open_.comparison(); }
  // The scene's reading, and its kept runs.
  Value read() const;
  // The user's own work, wherever they are now. A table that they bring goes there.
  const Desk& freePlayDesk();
  // The pairs of a link to this set-up, and the stored form of this moment.
  Settings settings() const { return open_.settings(); }
  Bytes moment(bool withTable) const { return open_.moment(withTable); }

  // One of the open scene's sheets. Results for the user's table are joined to its file.
  std::vector<Sheet::Column> sheet(std::string_view name) const;
  // The open scene shows a model that came without its rows.
  bool lacksRows() const { return open_.lacksRows(); }
  // It shows that, or one that was loaded for its table and has not been trained since.
  bool holdsModel() const { return open_.holdsModel(); }
  bool wouldSpoilModel(std::string_view key) const { return open_.wouldSpoilModel(key); }
  // Why that model, or one that is kept while other data is shown, could not go on with these.
  Result<> modelFits(const Dataset& table) const;

  // Grows with every change, so that a view can cache what it computes.
  std::uint64_t revision() const { return revision_; }
  // Changes when learning starts again, or jumps to another moment.
  std::uint64_t runNumber() const { return generation_ << 32 | open_.runNumber(); }
  // Grows when the Scene object is replaced.
  std::uint64_t generation() const { return generation_; }
  // Grows when the user is taken to another moment, scene or place, where playing should not go on.
  std::uint64_t jumps() const { return jumps_; }
  std::uint64_t linksOpened() const { return linksOpened_; }

  // Edits.
  Result<> open(const Link& link);
  // Goes to that place first. One that is new starts with this link, and so has nothing to undo.
  Result<> openIn(std::string_view place, const Link& link);
  // Opens as much of a link as it can. The error is what `open` would have refused it for.
  Result<> openWhatFits(const Link& link);
  // Only a look, if each key is the figure's or is declared as one.
  Result<> set(const Settings& settings);
  bool onlyLooks(const Settings& settings) const { return open_.allAre(Use::Look, settings); }
  Result<> choose(const Preset& preset);
  // Every scene that was learning from the last table moves to this one.
  Result<> useTable(Dataset data, std::optional<TableFile> file = {});
  // Puts the table that is already here to use in the open scene.
  Result<> useTable();
  Result<> setWeights(const Value& weights);
  // Goes to the scene that a weights file is for, and shows it on the data that it fits, or with none. It
  // must fit a table that is in use there, unless it is to be shown `alone`.
  Result<> openWeights(const Value& weights, bool alone = false);
  void restart();
  // Leaves the run's curves on its charts, and returns the letter that it gets.
  Result<std::string> keepRun();
  Result<> removeRun(std::string_view letter);
  // For what a view changes directly, such as the place of a point.
  void editScene(const std::function<void(Scene&)>& change);

  // Makes whatever `actions` does one step of Undo, or on failure takes it all back. Edits that follow
  // one another under the same gesture, as in a drag, are one step too.
  Result<> asOneEdit(const std::function<Result<>()>& actions, std::string_view gesture = {});
  void endGesture() { gesture_.clear(); }

  bool canUndo() const { return history_.canUndo(); }
  bool canRedo() const { return history_.canRedo(); }
  Result<> undo();
  Result<> redo();
  // The work in this place is where its history starts.
  void forgetHistory() { history_.forget(place()); }

  // Training. With `marked`, the timeline gets a mark for where this starts from.
  void step(int examples, bool marked = true);

  // Looks. `look` also takes a query that is only pointed at, such as a place on a plane.
  Result<> look(const Settings& settings);
  Result<> seek(int position);
  // Goes to a scene, or to a place, as it was left.
  Result<> visit(std::string_view scene);
  Result<> goTo(std::string_view place);
  const std::string& place() const { return places_.back().name; }
  bool hasBeenTo(std::string_view place) const;
  // The open scene is on a screen.
  void watch() { open_.watch(); }

  // The open scene's jobs.
  std::vector<const Job*> jobs() const;
  Result<> startJob(std::string_view key);
  Result<> stopJob(std::string_view key);
  // Shares this much work among the jobs that are waiting.
  void work(double amount);

  // For a reload: the work of every place, without the history, and each table by its serial.
  // kept_work.cpp has the format.
  Bytes keptScenes();
  std::vector<int> keptTableSerials() const;
  Bytes keptTable(int serial) const;
  // Takes those back. The scenes of a table that is not given are left out.
  Result<> reopenKept(std::span<const std::uint8_t> scenes, std::map<int, Bytes> tables);
  // The same for the present place alone, with its table's examples. Taking that back is an edit.
  Bytes keptPlace();
  Result<> reopenPlace(std::span<const std::uint8_t> bytes);

 private:
  struct Place {
    std::string name;
    Desk desk;
  };

  // Its entry for the open scene is as old as the last call of `savedDesk`.
  Desk& desk() { return places_.back().desk; }
  const Desk& desk() const { return places_.back().desk; }
  const Desk& savedDesk();
  // Opens the desk's scene, which is then for the caller to make the present desk.
  Result<> show(const Desk& next, bool keepsTheme);
  void adopt(OpenScene opened);
  Result<> takeLink(OpenScene opened);
  Result<> replaceTable(UserTable table);
  Result<> travel(void (History::*step)(Desk&));
  Result<> changed(Result<> result);
  Result<Job*> findJob(std::string_view key);

  Catalogue catalogue_;
  Keeps keeps_;
  OpenScene open_;
  // The least recently visited first, so the present one is last.
  std::vector<Place> places_{1};
  History history_;
  bool editing_ = false;
  std::string gesture_;
  int lastTableSerial_ = 0;
  std::uint64_t revision_ = 1;
  std::uint64_t generation_ = 1;
  std::uint64_t jumps_ = 0;
  std::uint64_t linksOpened_ = 0;
};

}  // namespace lab
