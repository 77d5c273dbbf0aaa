#pragma once

#include "core/data/patterns/patterns.h"

namespace voxicon {

/// Where the columns of a table or a matrix lie, from a participant's `parcels` or `positions`.
class ColumnPlaces {
public:
    /// Nothing if the participant has neither.
    [[nodiscard]] static std::optional<ColumnPlaces> of(const Participant& participant);

    [[nodiscard]] int size() const { return count(places_); }
    /// Whether a matrix of `file` has a row for each place, and not a column. Throws if it has neither.
    [[nodiscard]] bool fitsRowsOf(const QString& file, int rows, int columns) const;
    /// Throws unless it has a column for each.
    void requireColumns(const QString& file, int columns) const;

    /// Gives the patterns, whose voxels are these `columns`, their domain. The voxels may change their order.
    void place(Patterns& patterns, const std::vector<int>& columns) const;

private:
    void readParcels();
    void readPositions();
    [[nodiscard]] bool findLattice();
    void makePatches();

    QString file_;
    Grid grid_ = Grid::single();
    std::vector<WorldPoint> places_; ///< By column.
    std::vector<int> columnAt_;      ///< By cell. Empty if each column is one cell.
};

} // namespace voxicon
