#include "app/window/results/text_page.h"

#include "app/figures/brain_maps.h"
#include "app/window/shell/pane_support.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace voxicon {

TextPage::TextPage(Session& session)
    : session_(session), input_(named(new QLineEdit, "newText", Tr::tr("Text"))),
      hint_(named(new Banner, "textHint", Tr::tr("Problem"))), slices_(new SliceRow(session, "predicted", true)) {
    input_->setPlaceholderText(Tr::tr("Type a word or a sentence"));
    auto* predict = named(new QPushButton(Tr::tr("Predict")), "predict", Tr::tr("Predict"));
    auto* entry = new QHBoxLayout;
    entry->addWidget(input_, 1);
    entry->addWidget(predict);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 4, 4);
    column->addLayout(entry);
    column->addWidget(hint_);
    column->addWidget(slices_, 1);

    connect(input_, &QLineEdit::returnPressed, predict, &QPushButton::click);
    connect(predict, &QPushButton::clicked, this, [this] {
        text_ = input_->text().simplified();
        request_.forget();
        refresh();
    });
    connect(&request_, &Runner::failed, this, [this](const Error& error) { showMap({}, asSentence(error.message)); });

    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void TextPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void TextPage::refresh() {
    if (!isVisible())
        return;
    const std::optional<ResultView> view =
        session_.outdated() ? std::nullopt : resultOnShow(session_, session_.leading());
    const QString obstacle = view ? whyNoTextMap(view->plan, view->model) : Tr::tr("No scores yet.");
    if (!view || !obstacle.isEmpty() || text_.isEmpty()) {
        request_.forget();
        return showMap({}, obstacle.isEmpty()
                               ? Tr::tr("What shows here is the model's prediction. Nobody was scanned on this text.")
                               : asSentence(obstacle));
    }
    request_.ask(
        Subject{session_.leading().plan(), view->participant, view->model, text_}, [this] { showMap({}); },
        [this, cache = session_.cache()](const Subject& subject, const Runner::Post& post) {
            post([this, map = textMap(*subject.plan, {.participant = subject.participant, .model = subject.model},
                                      subject.text, *cache)] { showMap(map); });
        });
}

void TextPage::showMap(const BrainMap& map, const QString& hint) {
    slices_->setMap(map);
    hint_->showMessage(Banner::Tone::hint, hint);
}

} // namespace voxicon
