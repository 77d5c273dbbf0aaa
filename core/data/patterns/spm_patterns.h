#pragma once

#include "core/io/input_files.h"
#include <QStringList>

#include <vector>

namespace voxicon {

/// One beta of an SPM first-level model.
struct SpmBeta {
    QString file;
    QString name;     ///< Such as Sn(2) dog*bf(1).
    QString stimulus; ///< Empty for a constant, a motion regressor, a derivative or a modulator.
    int run = 0;
    std::vector<double> onsets{}; ///< Empty unless SPM.mat gives them.
    double duration = 0;
};

/// Named by SPM.mat, or else by each image's description. Throws if none of them is a trial.
[[nodiscard]] std::vector<SpmBeta> listSpmBetas(const QString& folder);

} // namespace voxicon
