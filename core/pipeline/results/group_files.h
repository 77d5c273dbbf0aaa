#pragma once

#include "core/stats/group_map.h"

#include <QStringList>

namespace voxicon {

/// A test over participants of any maps, one for each.
struct GroupRequest {
    QStringList maps;      ///< A 4-D image counts as one for each volume.
    QStringList against{}; ///< Those of a second group, if there is one.
    QString folder{};
    double chance = 0;
    bool twoSided = false;
    int permutations = GroupTest::usualPermutations;
    int seed = 0;
};

/// Writes t.nii.gz, tfce.nii.gz and pfwe.nii.gz. Returns notes for the user.
QStringList testMapFiles(const GroupRequest& request);

} // namespace voxicon
