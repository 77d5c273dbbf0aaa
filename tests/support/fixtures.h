#pragma once

#include "core/base/random.h"
#include "core/pipeline/results/score_table.h"

#include <QTemporaryDir>

namespace voxicon::test {

/// A folder that is removed with its owner.
class Folder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return QDir::cleanPath(folder_.filePath(name)); }
    QString write(const QString& name, const QByteArray& bytes) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] QByteArray read(const QString& name) const;

    /// A row for each of `labels`.
    [[nodiscard]] Path writeTable(const QString& name, const QStringList& labels, const Matrix& values,
                                  QStringList columns = {}) const;
    /// A volume for each row of `volumes`.
    [[nodiscard]] Path writeImage(const QString& name, const Grid& grid, const Matrix& volumes) const;
    /// One volume, with the value that `valueAt` gives at each voxel's centre.
    [[nodiscard]] Path writeImage(const QString& name, const Grid& grid,
                                  const std::function<double(WorldPoint)>& valueAt) const;

private:
    QTemporaryDir folder_;
};

[[nodiscard]] Matrix noise(int rows, int columns, Random& random);

/// word000, word001 …
[[nodiscard]] QStringList words(int size);

/// A cube of `side` voxels of `mm` each, around the origin.
[[nodiscard]] Grid cube(int side, double mm);

struct Simulation {
    int participants = 2;
    int stimuli = 12;
    int repetitions = 2;
    double signal = 1.5;
    int seed = 0;
};

/// Images of 10 voxels of 4 mm a side. The model "planted" is in the left half, and "unrelated" is nowhere.
/// The regions are the spheres "left" and "right"; the analyses are the default two, with 200 shuffles.
[[nodiscard]] Study simulateStudy(const Folder& folder, const Simulation& simulation = {});

/// A participant whose patterns are the rows of a table, and a model "m" of `features`.
[[nodiscard]] Study tableStudy(const Folder& folder, const Matrix& patterns, const Matrix& features,
                               const Analysis& analysis);

[[nodiscard]] AnalysisResult analyse(const Study& study, int analysis = 0);

/// The first model's score for the first participant in the first region.
[[nodiscard]] Score firstScore(const Study& study, int analysis = 0);

} // namespace voxicon::test
