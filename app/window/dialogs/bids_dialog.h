#pragma once

#include "core/jobs/runner.h"
#include "core/pipeline/import/bids_import.h"

#include <QDialog>

class QComboBox;
class QTreeWidget;

namespace voxicon {

class Banner;

/// Chooses the task, the stimulus column and the participants of a BIDS folder, and shows what that gives.
class BidsDialog : public QDialog {
    Q_OBJECT

public:
    BidsDialog(const QString& folder, QWidget* parent);

    /// Those that are ticked.
    [[nodiscard]] std::vector<Participant> participants() const;
    [[nodiscard]] bool isSimulated() const { return contents_.simulated; }

private:
    void inspect();
    void showContents();
    void showOutcome();

    BidsContents contents_;
    QComboBox* task_;
    QComboBox* column_;
    QComboBox* space_;
    QTreeWidget* list_;
    Banner* outcome_;
    QPushButton* add_ = nullptr;
    Runner runner_{Priority::visible};
};

} // namespace voxicon
