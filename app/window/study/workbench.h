#pragma once

#include "app/session/session.h"

#include <QDialog>

class QComboBox;

namespace voxicon {

class CoveragePanel;
class FigureView;
class NeighbourPanel;

/// A look into the models themselves. It needs no participants, and works while a model still lacks words.
class Workbench : public QDialog {
    Q_OBJECT

public:
    Workbench(Session& session, QWidget* parent);

private:
    void refresh();
    void inspect(const std::shared_ptr<const Dataset>& dataset, int model, Cache& cache, const Runner::Post& post);
    void substitute(const QString& word, const QString& substitute);

    Session& session_;
    QComboBox* model_;
    CoveragePanel* coverage_;
    NeighbourPanel* neighbours_;
    std::array<FigureView*, 3> figures_{};
    Runner runner_{Priority::visible};
};

} // namespace voxicon
