#pragma once

#include "core/jobs/runner.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace voxicon {

class Banner;
class GridView;

/// Shows how files were read and whether they fit together, and lets the user correct their roles.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `columns` are those of the study's stimuli table.
    ImportDialog(Study study, QStringList columns, std::vector<ImportFile> files, std::shared_ptr<Cache> cache,
                 QWidget* parent);

    /// The study with the files added. Meaningful once the dialog is accepted.
    [[nodiscard]] const Study& proposal() const { return proposal_; }

private:
    /// One line of the list: a file, or a series of single volumes.
    struct Row {
        QComboBox* role = nullptr;
        std::function<void()> take{}; ///< Copies the line's controls into its files.
    };

    QLayout* makeRoleRow();
    QWidget* makeColumnRow();
    void setRoleOfSelected(Role role);
    void offerRoles();
    void setHolds(Holds holds);
    template <class Value> void chooseForAlike(Value ImportFile::* member, const Value& value);
    [[nodiscard]] ImportFile& currentFile();
    void listFiles();
    void showPreview();
    void check();
    void showOutcome(const Workspace& workspace);

    Study study_;
    QStringList columns_;
    Study proposal_;
    std::vector<ImportFile> files_;
    std::shared_ptr<Cache> cache_;
    QTreeWidget* list_;
    QLabel* previewTitle_;
    GridView* preview_;
    QWidget* spaceRow_;
    QComboBox* space_;
    QWidget* trRow_;
    QLineEdit* tr_;
    Banner* outcome_;
    QPushButton* add_ = nullptr;
    std::vector<Row> rows_;
    QComboBox* roleOfSelected_ = nullptr;
    QWidget* columnRow_ = nullptr;
    QComboBox* labelColumn_ = nullptr;
    QComboBox* runColumn_ = nullptr;
    QLabel* counts_ = nullptr;
    QComboBox* holds_ = nullptr;
    QCheckBox* keepsOrder_ = nullptr;
    Runner checker_{Priority::visible};
};

} // namespace voxicon
