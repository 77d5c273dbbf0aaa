#pragma once

#include "core/brain/grid.h"
#include "core/brain/responses.h"
#include "core/brain/space_map.h"
#include "core/io/table.h"
#include "core/study/study.h"

namespace voxicon {

struct Quality;

/// Where the voxels of a participant in native space lie in the template.
struct Placement {
    SpaceMap map;
    std::vector<WorldPoint> places{}; ///< By voxel.
    std::vector<int> voxelAt{};       ///< By cell of templateGrid().
};

/// Where a participant's usable voxels lie. They are shown in the template's space if there is a placement, and
/// otherwise as they are.
struct Geometry {
    static constexpr int unused = -1;

    Geometry(const Grid& imageGrid, std::vector<int> cells);

    void place(SpaceMap map);
    /// A voxel's centre, as it is shown.
    [[nodiscard]] WorldPoint placeOf(int voxel) const {
        return placement ? placement->places[voxel] : grid.centreOf(cellOf[voxel]);
    }
    [[nodiscard]] WorldPoint toOwn(const WorldPoint& shown) const {
        return placement ? placement->map.toOwn(shown) : shown;
    }
    [[nodiscard]] const Grid& shownGrid() const { return placement ? templateGrid() : grid; }
    /// For each cell of `shown`, the voxel there, or `unused`.
    [[nodiscard]] std::vector<int> voxelsOn(const Grid& shown) const;
    /// The voxel that holds a point of the participant's own space, or `unused`.
    [[nodiscard]] int voxelNear(const WorldPoint& point) const;

    /// The centre of the one of `voxels` that is nearest to their mean.
    [[nodiscard]] WorldPoint middleOf(std::span<const int> voxels) const;

    /// An image on shownGrid() with `values` at `voxels` and NaN elsewhere.
    [[nodiscard]] Volume toVolume(std::span<const int> voxels, std::span<const double> values) const;

    Grid grid;
    std::vector<int> cellOf;  ///< By voxel.
    std::vector<int> voxelAt; ///< By cell.
    std::shared_ptr<const Placement> placement;
    std::optional<Grid> anatomyGrid; ///< Only with a placement.
    Affine ownToAnatomy = identityAffine;
    bool inScannerSpace = false; ///< The header says so.
};

/// For a mask that reaches past the data.
[[nodiscard]] QString overlapNote(int overlapping, int marked);

/// One time that a trial's stimulus was shown. A beta may stand for several.
struct Showing {
    int trial = 0;
    double onset = 0; ///< Within the run, in any unit.
};

struct Trials {
    QString file;
    QStringList labels;
    std::vector<int> runs{};         ///< Numbered in the natural order of their names; empty if not given.
    QStringList categories{};        ///< By trial, where the file itself has them.
    std::vector<Showing> showings{}; ///< Empty if the times are not given.
    std::vector<double> durations{}; ///< By trial; likewise.

    /// `dropped` is in rising order.
    void drop(std::span<const int> dropped);
};

/// The first that a table has counts. PyMVPA calls runs chunks.
inline const QStringList runColumnNames{"run", "run_id", "chunks", "chunk", "fold", "scan", "block"};
inline const QStringList sessionColumnNames{"session", "session_id", "ses"};

/// The trials that `table` lists, with what its columns `run`, `onset` or `trial`, and `duration` say.
[[nodiscard]] Trials trialsIn(const Table& table);

/// One participant's data, loaded. It has either responses or only a dissimilarity table.
struct Patterns {
    Trials trials;
    Responses responses{};
    std::optional<Geometry> geometry{};
    std::optional<Table> dissimilarity{};
    Holds holds = Holds::unstated; ///< That table.
    QStringList notes{};
    std::shared_ptr<const Quality> quality{}; ///< For raw runs.

    /// Takes the voxels of `builder`, noting those that were dropped. Throws if none is left. Returns their cells.
    std::vector<int> takeResponses(ResponsesBuilder&& builder, const QString& file);

    /// Each voxel's mean over the trials, or over the volumes of a raw run, as it is shown. Needs geometry.
    [[nodiscard]] Volume meanImage() const;

    [[nodiscard]] std::size_t bytes() const { return responses.bytes() + (dissimilarity ? dissimilarity->bytes() : 0); }
};

} // namespace voxicon
