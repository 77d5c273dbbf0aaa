#pragma once

#include <QStringList>
#include <functional>
#include <vector>

namespace voxicon {

/// What the study file needs to know of a method.
struct MethodKeys {
    QString name;
    QString label;
    QStringList settings; ///< Those it reads, of the keys that not all methods do.
};

/// Before the first study is read. `describe` is called later, once the language is known.
void declareMethod(int place, std::function<MethodKeys()> describe);

/// In the order of their places.
[[nodiscard]] const std::vector<MethodKeys>& declaredMethods();

} // namespace voxicon
