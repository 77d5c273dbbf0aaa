#pragma once

#include "core/study/study.h"

namespace voxicon {

/// A guided walk through a study, in the language of the user where it has that.
struct Lesson {
    struct Step {
        QString text;
        Bookmark view;
    };

    QString title;
    QString study; ///< "demo", "noise", "order", "story", or the path of a study file. Empty for the one that is open.
    std::vector<Step> steps{};
};

[[nodiscard]] Lesson readLesson(const QString& path);

/// The files of those that ship with the program.
[[nodiscard]] QStringList bundledLessons();

} // namespace voxicon
