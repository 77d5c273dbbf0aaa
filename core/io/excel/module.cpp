#include <QFile>
#include <QLocale>
#include <QStringList>
#include <freexl.h>

#include <memory>
#include <vector>

/// The cells of the first sheet, as text. Returns whether it could be read within `mostCells`.
extern "C" Q_DECL_EXPORT bool voxiconReadSheet(const QString& path, double mostCells, std::vector<QStringList>& rows) {
    const void* handle = nullptr;
    const int status = freexl_open_xlsx(QFile::encodeName(path).constData(), &handle);
    const std::unique_ptr<const void, int (*)(const void*)> book(handle, freexl_close);
    unsigned height = 0;
    unsigned short width = 0;
    if (status != FREEXL_OK || freexl_select_active_worksheet(handle, 0) != FREEXL_OK ||
        freexl_worksheet_dimensions(handle, &height, &width) != FREEXL_OK || 1.0 * height * width > mostCells)
        return false;
    rows.resize(height);
    for (unsigned row = 0; row < height; ++row) {
        for (unsigned short column = 0; column < width; ++column) {
            FreeXL_CellValue cell{};
            if (freexl_get_cell_value(handle, row, column, &cell) != FREEXL_OK || cell.type == FREEXL_CELL_NULL)
                rows[row] << QString();
            else if (cell.type == FREEXL_CELL_INT || cell.type == FREEXL_CELL_DOUBLE)
                rows[row] << QString::number(cell.type == FREEXL_CELL_INT ? cell.value.int_value
                                                                          : cell.value.double_value,
                                             'g', QLocale::FloatingPointShortest);
            else
                rows[row] << QString::fromUtf8(cell.value.text_value);
        }
    }
    return true;
}
