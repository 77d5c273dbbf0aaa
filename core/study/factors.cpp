#include "core/study/factors.h"

namespace voxicon {

const QStringList& fixedScoreColumns() {
    static const QStringList columns{"analysis",  "participant", "region",        "model", "stimuli",
                                     "voxels",    "score",       "chance",        "p",     "q",
                                     "p_stimuli", "p_design",    "p_participants"};
    return columns;
}

bool isReservedFactor(const QString& name) {
    return (fixedScoreColumns() + QStringList{"components", "circular", "dragged", "interleaved", "inference", "data"})
        .contains(name, Qt::CaseInsensitive);
}

} // namespace voxicon
