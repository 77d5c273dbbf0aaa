#pragma once

#include <QString>

#include <map>

namespace voxicon {

/// The names of an atlas's labels: a table with a `name` column, or lines of a number and a name as MRIcron,
/// FreeSurfer, FSLeyes and ITK-SNAP write them.
[[nodiscard]] std::map<int, QString> readLabelNames(const QString& path);

} // namespace voxicon
