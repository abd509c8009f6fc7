#include "course/link/course_keys.hpp"

namespace lab {

Result<Settings> CourseKeys::takeFrom(Link& link) {
  CourseKeys keys;
  Settings taken;
  const auto take = [&](Settings& settings) {
    std::erase_if(settings, [&](const Setting& setting) {
      const bool isOurs = keys.find(setting.key) != nullptr;
      if (isOurs) taken.push_back(setting);
      return isOurs;
    });
  };
  if (link.moment) take(link.moment->header.settings);
  take(link.pairs);
  return keys.replace(taken).transform([&] {
    Settings written = keys.settings();
    // A hand-in with no answers is still a hand-in.
    std::erase_if(written,
                  [](const Setting& setting) { return setting.value.empty() && setting.key != "answers"; });
    return written;
  });
}

}  // namespace lab
