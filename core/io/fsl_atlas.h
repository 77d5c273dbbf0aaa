#pragma once

#include <QString>

#include <map>

namespace voxicon {

/// What one of FSL's XML files says. Its images are the first listed that exist.
struct FslAtlas {
    bool probabilistic = false; ///< Or of statistics: a volume for each label, and a summary that counts from 1.
    QString image;
    QString summary;
    std::map<int, QString> names;
};

[[nodiscard]] FslAtlas readFslAtlas(const QString& path);

} // namespace voxicon
