#include "app/window/dialogs/builder_dialog.h"

#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/job_bar.h"
#include "widgets/property_editor.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace voxicon {

BuilderDialog::BuilderDialog(Builder builder, const QDir& folder, QWidget* parent)
    : QDialog(parent), builder_(std::move(builder)), editor_(new PropertyEditor),
      outcome_(named(new Banner, "outcome", Tr::tr("Outcome"))),
      start_(named(new QPushButton(Tr::tr("Start")), "start", Tr::tr("Start"))),
      add_(named(new QPushButton(Tr::tr("Add to the study")), "accept", Tr::tr("Add to the study"))) {
    setWindowTitle(builder_.title);
    resize(builder_.hasPlots ? 1060 : 640, 500);
    auto* card = new QFrame;
    styleAsCard(card);
    auto* row = new QHBoxLayout(card);
    row->addWidget(editor_, 1);
    if (builder_.hasPlots) {
        for (int index = 0; index < count(plots_); ++index) {
            plots_[index] = named(new FigureView, fill("training%1", index), Tr::tr("Progress of the training"));
            plots_[index]->setFigure({.message = index == 0 ? Tr::tr("The loss shows here during training.")
                                                            : Tr::tr("The accuracy shows here after each epoch.")});
            row->addWidget(plots_[index], 1);
        }
    }
    auto* jobs = new JobBar;
    jobs->watch(runner_);
    auto* dismiss = new QPushButton(Tr::tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(jobs);
    footer->addStretch();
    for (QPushButton* button : {start_, add_, dismiss}) {
        button->setAutoDefault(false);
        footer->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(builder_.explanation, "muted", true));
    column->addWidget(card, 1);
    column->addWidget(outcome_);
    column->addLayout(footer);

    add_->setEnabled(false);
    editor_->setFields(builder_.fields(), folder);
    if (auto* first = editor_->findChild<QLineEdit*>(builder_.fields().front().keys.join('.'))) {
        first->setFocus();
    }
    connect(editor_, &PropertyEditor::edited, this, [=, this](const QStringList& keys, const QVariant& value) {
        try {
            builder_.change(keys, value);
            editor_->setFields(builder_.fields(), folder);
        } catch (const Error& error) {
            editor_->showError(keys, asSentence(error.message));
        }
    });
    connect(start_, &QPushButton::clicked, this, &BuilderDialog::start);
    connect(add_, &QPushButton::clicked, this, &QDialog::accept);
    connect(dismiss, &QPushButton::clicked, this, &BuilderDialog::reject);
    connect(&runner_, &Runner::failed, this, [this](const Error& error) { finish(true, error.message, false); });
    connect(&runner_, &Runner::aborted, this, [this] {
        finish(false, checkpointed_ ? Tr::tr("cancelled. The best epoch so far is saved") : Tr::tr("cancelled"),
               checkpointed_);
    });
}

void BuilderDialog::start() {
    try {
        const auto [work, model] = builder_.job();
        model_ = model;
        checkpointed_ = false;
        outcome_->hide();
        for (QWidget* control : std::initializer_list<QWidget*>{editor_, start_, add_})
            control->setEnabled(false);
        runner_.restart([this, work](const Runner::Post& post) {
            const QString message = work([&](const Plots& figures) {
                post([=, this] {
                    plots_[0]->setFigure(figures[0]);
                    plots_[1]->setFigure(figures[1]);
                    checkpointed_ = !figures[1].marks.empty();
                });
            });
            post([=, this] { finish(false, message, true); });
        });
    } catch (const Error& error) {
        finish(true, error.message, false);
    }
}

void BuilderDialog::finish(bool failed, const QString& message, bool usable) {
    outcome_->showMessage(failed ? Banner::Tone::error : Banner::Tone::hint, asSentence(message));
    editor_->setEnabled(true);
    start_->setEnabled(true);
    add_->setEnabled(usable);
}

void BuilderDialog::reject() {
    if (start_->isEnabled() ||
        QMessageBox::question(this, builder_.title, Tr::tr("Stop the work that is running?")) == QMessageBox::Yes)
        QDialog::reject();
}

} // namespace voxicon
