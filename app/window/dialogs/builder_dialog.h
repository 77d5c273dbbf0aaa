#pragma once

#include "app/session/session.h"
#include "core/pipeline/editing.h"
#include "widgets/figure.h"

#include <QDialog>

class QPushButton;

namespace voxicon {

class Banner;
class FigureView;
class PropertyEditor;

/// A form for a recipe, and the job that follows it. What the job has made can then be added to the study.
class BuilderDialog : public QDialog {
    Q_OBJECT

public:
    using Plots = std::array<Figure, 2>;

    /// What differs from one builder to another. They share the recipe, which only the dialog's thread changes.
    struct Builder {
        QString title;
        QString explanation;
        bool hasPlots = false;
        std::function<std::vector<Field>()> fields;
        std::function<void(const QStringList& keys, const QVariant& value)> change;
        /// The work for the recipe as it is now, and the model that it gives. Throws if the recipe is incomplete.
        std::function<std::pair<std::function<QString(const std::function<void(Plots)>&)>, Model>()> job;
    };

    BuilderDialog(Builder builder, const QDir& folder, QWidget* parent);

    [[nodiscard]] const Model& model() const { return model_; }

    /// Asks first if a job is running.
    void reject() override;

private:
    void start();
    void finish(bool failed, const QString& message, bool usable);

    Builder builder_;
    Model model_;
    PropertyEditor* editor_;
    std::array<FigureView*, 2> plots_{};
    Banner* outcome_;
    QPushButton* start_;
    QPushButton* add_;
    bool checkpointed_ = false;
    Runner runner_{Priority::background};
};

[[nodiscard]] BuilderDialog::Builder corpusBuilder(const QString& suggestedOutput);
[[nodiscard]] BuilderDialog::Builder lstmBuilder(const QString& suggestedOutput);

} // namespace voxicon
