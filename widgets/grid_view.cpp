#include "widgets/grid_view.h"

#include "widgets/export_menu.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace voxicon {

class GridView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const TextGrid& grid() const { return grid_; }

    void setGrid(TextGrid grid) {
        beginResetModel();
        grid_ = std::move(grid);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return count(grid_.rows); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return count(grid_.columns); }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole ? (orientation == Qt::Horizontal ? grid_.columns : grid_.rows).value(section)
                                       : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto cell = [&] {
            TextGrid::Cell own = grid_.cell(index.row(), index.column());
            own.ground = own.ground == paper().cautionGround ? theme().cautionGround : own.ground;
            return own;
        };
        switch (role) {
        case Qt::DisplayRole: return cell().text;
        case Qt::ToolTipRole: return plainTip(cell().tip);
        case Qt::UserRole: return cell().order;
        case Qt::SizeHintRole: return QSize(QFontMetrics(QFont()).horizontalAdvance(cell().text) + 16, 0);
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        case Qt::BackgroundRole: return cell().ground.isValid() ? cell().ground : QVariant();
        case Qt::ForegroundRole:
            return cell().ground.isValid() && qGray(cell().ground.rgb()) < 140 ? paper().card
                   : cell().ground.isValid()                                   ? paper().text
                                                                               : theme().text;
        default: return {};
        }
    }

private:
    TextGrid grid_;
};

GridView::GridView() : model_(new Model(this)) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(Qt::UserRole);
    setModel(sorted);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setMinimumSectionSize(96);
    horizontalHeader()->setResizeContentsPrecision(12);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    offerExport(this,
                [this] { return model_->grid().rows.empty() ? std::nullopt : std::optional(exportableOf(sheet())); });
}

Sheet sheetOf(const TextGrid& grid) {
    const bool named = !grid.rows.join("").isEmpty();
    Sheet sheet{.header = named ? QStringList{""} + grid.columns : grid.columns, .caption = grid.caption};
    for (int row = 0; row < count(grid.rows); ++row) {
        QStringList& cells = sheet.rows.emplace_back(named ? 1 : 0, grid.rows[row]);
        for (int column = 0; column < count(grid.columns); ++column)
            cells << grid.cell(row, column).text;
    }
    return sheet;
}

TextGrid gridOf(const Sheet& sheet) {
    return {
        .rows = QStringList(count(sheet.rows)),
        .columns = sheet.header,
        .cell = [rows = sheet.rows](int row, int column) { return TextGrid::Cell{.text = rows[row].value(column)}; },
        .caption = sheet.caption};
}

Sheet GridView::sheet() const {
    Sheet sheet = sheetOf(model_->grid());
    const std::vector<QStringList> unsorted = sheet.rows;
    for (int row = 0; row < count(unsorted); ++row)
        sheet.rows[row] = unsorted[gridRow(model()->index(row, 0))];
    return sheet;
}

int GridView::gridRow(const QModelIndex& index) const {
    return static_cast<QSortFilterProxyModel*>(model())->mapToSource(index).row();
}

void GridView::setGrid(TextGrid grid) { model_->setGrid(std::move(grid)); }

} // namespace voxicon
