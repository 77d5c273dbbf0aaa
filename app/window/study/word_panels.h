#pragma once

#include "app/session/session.h"
#include "core/features/composition.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace voxicon {

class GridView;

/// Which words of each stimulus a model has, and a way to substitute one that it lacks.
class CoveragePanel : public QFrame {
    Q_OBJECT

public:
    CoveragePanel();

    /// Without `coverage`, says `otherwise`.
    void setCoverage(const QStringList& stimuli, const std::vector<Coverage>& coverage, const QString& otherwise = {});

Q_SIGNALS:
    void substituted(const QString& word, const QString& substitute);

private:
    QLabel* summary_;
    GridView* grid_;
    QWidget* form_;
    QLineEdit* word_;
    QLineEdit* substitute_;
};

/// The nearest neighbours of any word in a model's vector file.
class NeighbourPanel : public QFrame {
public:
    NeighbourPanel();

    void setModel(const Model& model);
    Runner& runner() { return runner_; }

private:
    void search();

    Model model_;
    QLineEdit* word_;
    QLabel* status_;
    GridView* grid_;
    Runner runner_{Priority::visible};
};

} // namespace voxicon
