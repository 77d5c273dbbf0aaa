#include "widgets/save_dialog.h"

#include "core/io/files.h"

#include <QFileDialog>

namespace voxicon {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    while (dialog.exec() == QDialog::Accepted) {
        const QString typed = dialog.selectedFiles().constFirst();
        QString path = hasEnding(typed, {'.' + suffix}) ? typed : typed + '.' + suffix;
        if (path == typed || !QFileInfo::exists(path))
            return path;
        dialog.selectFile(path); // so that it asks before replacing that one
    }
    return {};
}

} // namespace voxicon
