// The link keys that every scene shares: how it is presented, not what it computes.
#pragma once

#include "catalogue/catalogue.hpp"

namespace lab {

enum class ColourScheme { System, Light, Dark };

class Figure final : public ParameterSet {
 public:
  Figure(const SceneInfo& info, Scene& scene);

  Choice<Speed> speed;
  Toggle autoplay{
      *this, {.key = "autoplay", .label = "Autoplay", .help = "Starts playing when first seen."}, false};
  Choice<ColourScheme> theme{
      *this,
      {.key = "theme", .label = "Theme", .help = "Light, dark, or as the system is set."},
      {{ColourScheme::System, "system", "System"},
       {ColourScheme::Light, "light", "Light"},
       {ColourScheme::Dark, "dark", "Dark"}},
      ColourScheme::System};
  Text caption{
      *this, {.key = "caption", .label = "Caption", .help = "Plain text under the figure."}, 1000, ""};
  Text show{*this,
            {.key = "show",
             .label = "Show only",
             .help = "The only panels to show, separated by commas. Empty shows all."},
            1000,
            ""};
  Text hide{*this,
            {.key = "hide",
             .label = "Hide",
             .help = "Panels, settings or parts of the frame to leave out, separated by commas."},
            1000,
            ""};
  Text lock{*this,
            {.key = "lock",
             .label = "Lock",
             .help = "Panels or settings that can be seen but not changed, separated by commas, or all."},
            1000,
            ""};

  // The page's lessons and exercises read these, and check the names in them.
  Text lesson{*this,
              {.key = "lesson", .label = "Lesson", .help = "The guided lesson to show: neuron or dendrite."},
              40,
              ""};
  Text exercises{*this,
                 {.key = "exercises",
                  .label = "Exercises",
                  .help = "The exercises to set, separated by commas, or all."},
                 400,
                 ""};
  Text step{*this,
            {.key = "step", .label = "Step", .help = "The lesson's step, or the exercise, to open."},
            40,
            ""};
  Integer variant{*this,
                  {.key = "variant",
                   .label = "Variant",
                   .help = "Picks the exercises' numbers. With 0, each student gets their own."},
                  {0, 999'999},
                  0};
  Text student{
      *this, {.key = "student", .label = "Student", .help = "The name in a handed-in link."}, 100, ""};
  Text answers{
      *this, {.key = "answers", .label = "Answers", .help = "The answers in a handed-in link."}, 4000, ""};
  Toggle scorm{
      *this,
      {.key = "scorm", .label = "SCORM", .help = "Reports the score to the LMS that frames the page."},
      false};

  bool showsPanel(std::string_view key) const;
  // For a setting or a part of the frame.
  bool shows(std::string_view key) const;
  bool locks(std::string_view key) const;

  // The parts around a scene's own panels, which `hide` and `lock` can also name.
  static std::span<const PanelInfo> frameParts();

 private:
  Result<> check() const override;

  const SceneInfo& info_;
  Scene& scene_;
};

}  // namespace lab
