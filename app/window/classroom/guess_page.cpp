#include "app/window/classroom/guess_page.h"

#include "app/window/shell/pane_support.h"
#include "core/methods/decoding/similarity_codes.h"
#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/slice_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QShortcut>
#include <QStyle>

namespace voxicon {

GuessPage::GuessPage(Session& session)
    : session_(session), heading_(makeLabel({}, "muted")), tally_(named(makeLabel(), "tally", Tr::tr("Tally"))),
      text_(named(makeLabel({}, "", true), "narration", Tr::tr("What happens"))),
      next_(named(new QPushButton(Tr::tr("Next")), "guessNext", Tr::tr("Next"))) {
    styleAsCard(this);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::tr("Guess the word"), "title"));
    top->addWidget(heading_, 1);
    top->addWidget(tally_);
    auto* pictures = new QHBoxLayout;
    auto* buttons = new QHBoxLayout;
    for (const int side : {0, 1, 2}) {
        const QString name = fill(Tr::tr("Image %1"), QString(QChar('A' + side)));
        pictures->addWidget(slices_[side] = named(new SliceView(2), fill("guessImage%1", side), name));
        pictures->addWidget(images_[side] = named(new FigureView, fill("guessStrip%1", side), name));
    }
    slices_[2]->hide();
    images_[2]->hide();
    for (const int side : {0, 1}) {
        buttons->addWidget(
            votes_[side] = named(new QPushButton, fill("vote%1", side), fill(Tr::tr("Vote %1"), side + 1)), 3);
        votes_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        votes_[side]->setCheckable(true);
        votes_[side]->setFocusPolicy(Qt::TabFocus);
        connect(votes_[side], &QPushButton::clicked, this, [=, this] { vote(side == 0); });
        connect(new QShortcut(Qt::Key_1 + side, this), &QShortcut::activated, votes_[side], &QPushButton::click);
    }
    buttons->addWidget(next_, 1);
    connect(next_, &QPushButton::clicked, this, &GuessPage::advance);
    auto* reasons = new QHBoxLayout;
    for (int index = 0; index < count(reasons_); ++index) {
        reasons->addWidget(reasons_[index] =
                               named(new FigureView, fill("reason%1", index), Tr::tr("The model's reasons")),
                           index == 4 ? 7 : 5);
        reasons_[index]->setMinimumWidth(120);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addLayout(pictures, 5);
    column->addWidget(text_);
    column->addLayout(reasons, 4);
    column->addLayout(buttons);
    connect(&request_, &Runner::failed, this, [this](const Error& error) {
        problem_ = asSentence(error.message);
        showStage();
    });
    connect(&session.document(), &Document::opened, this, [this] { modelRight_ = classRight_ = rounds_ = 0; });
    refreshOnChange(session, this, [this] { refresh(); });
}

void GuessPage::showEvent(QShowEvent* /*event*/) {
    setFocus();
    refresh();
}

void GuessPage::resizeEvent(QResizeEvent* /*event*/) {
    for (QWidget* widget : std::initializer_list<QWidget*>{tally_, text_, votes_[0], votes_[1], next_})
        setPointSize(*widget, std::clamp(height() / 56.0, 11.0, 20.0));
    for (SliceView* slice : slices_)
        setPointSize(*slice, std::clamp(height() / 50.0, 11.0, 22.0));
    for (FigureView* reason : reasons_)
        setPointSize(*reason, std::clamp(width() / 125.0, 9.0, 15.0));
}

void GuessPage::refresh() {
    if (!isVisible())
        return;
    const LiveAnalysis& live = session_.leading();
    const bool ready = live.result() != nullptr && live.current() && !session_.outdated();
    const Subject wanted{live.plan(), session_.region(), session_.view().participant, session_.view().model};
    const auto clear = [this] {
        round_.reset();
        problem_.clear();
        stage_ = voting;
    };
    const std::optional<ResultView> view = resultOnShow(session_, live);
    request_.ask(
        onlyIf(ready, wanted), clear,
        [this, result = view ? view->result : RegionResult(),
         choice = view ? ResultChoice(*view) : ResultChoice()](const Subject& subject, const Runner::Post& post) {
            post([this, round = makeGuessRound({choice, *std::get<0>(subject), result},
                                               QRandomGenerator::global()->generate64())] {
                round_ = round;
                showStage();
            });
        });
    showStage();
}

void GuessPage::vote(bool firstIsA) {
    vote_ = firstIsA;
    advance();
    next_->setFocus();
}

void GuessPage::advance() {
    if (stage_ == revealed || !round_) {
        request_.forget();
        return refresh();
    }
    ++stage_;
    if (stage_ == revealed) {
        ++rounds_;
        classRight_ += vote_ == round_->firstIsA ? 1 : 0;
        modelRight_ += (1 + outcomeOf(round_->firstIsA ? round_->margin : -round_->margin)) / 2.0;
    }
    showStage();
}

QString GuessPage::narration() const {
    if (!round_)
        return problem_.isEmpty() ? Tr::tr("No scores yet.") : problem_;
    if (round_->isOfTrial)
        return narrationOfTrial(*round_);
    const auto pairing = [&](bool firstIsA) {
        return fill(Tr::tr("A is \"%1\", B is \"%2\""), round_->words[firstIsA ? 0 : 1],
                    round_->words[firstIsA ? 1 : 0]);
    };
    const int choice = outcomeOf(round_->margin);
    const auto verdict = [&](bool firstIsA) {
        return firstIsA == round_->firstIsA ? Tr::tr("correct") : Tr::tr("wrong");
    };
    const std::array texts{
        Tr::tr("The brain made these two images for two words. Below, see which other words' images each resembles, "
               "and what each word resembles in meaning. Which is which? Vote with 1 or 2."),
        choice == 0 ? Tr::tr("Both pairings match equally well, so the model cannot choose. That counts one half.")
                    : fill(Tr::tr("The model adds up how well the clues match: %1 for the first pairing, and %2 for "
                                  "the second. It picks: %3. Is that right?"),
                           round_->sums[0], round_->sums[1], pairing(choice > 0)),
        fill(Tr::tr("The truth: %1. The class: %2. The model: %3."), pairing(round_->firstIsA), verdict(vote_),
             choice == 0 ? Tr::tr("a tie") : verdict(choice > 0))};
    for (const int side : {0, 1})
        votes_[side]->setText(fill("%1:  %2", side + 1, pairing(side == 0).replace('&', "&&")));
    return texts[stage_];
}

QString GuessPage::narrationOfTrial(const GuessRound& round) const {
    for (const int side : {0, 1})
        votes_[side]->setText(fill("%1:  %2", side + 1, QString(round.words[side]).replace('&', "&&")));
    const int choice = outcomeOf(round.margin);
    const auto verdict = [&](bool isFirst) { return isFirst == round.firstIsA ? Tr::tr("correct") : Tr::tr("wrong"); };
    if (stage_ == voting)
        return Tr::tr("Here are the means of two classes, and one trial that is in neither mean. Which class is it? "
                      "Vote with 1 or 2.");
    if (stage_ == revealed)
        return fill(Tr::tr("The truth: %1. The class: %2. The model: %3."), round.words[round.firstIsA ? 0 : 1],
                    verdict(vote_), choice == 0 ? Tr::tr("a tie") : verdict(choice > 0));
    return fill(Tr::tr("The classifier learned from the same trials as the means. It says: %1."),
                choice == 0 ? Tr::tr("a tie") : round.words[choice > 0 ? 0 : 1]);
}

void GuessPage::showStage() {
    const GuessRound round = round_.value_or(GuessRound{});
    heading_->setText(round_ ? regionTitle(session_) + " · " + round.caption : QString());
    tally_->setText(
        fill(Tr::tr("Class %1 : %2 model · Rounds: %3"), classRight_, locale().toString(modelRight_), rounds_));
    text_->setText(narration());
    showImages(round);
    showVotes();
    std::array figures{round.inBrain[0], round.inBrain[1], round.inModel[0], round.inModel[1], round.matches};
    const int choice = outcomeOf(round.margin);
    if (round_ && stage_ != voting && choice != 0) {
        const bool isRight = (choice > 0) == round.firstIsA;
        Figure& matches = figures.back();
        matches.marks[choice > 0 ? 0 : 1].colour = Theme::series(stage_ != revealed ? 0 : isRight ? 2 : 4);
        if (stage_ == revealed)
            matches.title = isRight ? Tr::tr("✓ The model is right") : Tr::tr("✗ The model is wrong");
    }
    for (int index = 0; index < count(figures); ++index) {
        const bool isLast = index == count(figures) - 1;
        reasons_[index]->setVisible(!round.isOfTrial || isLast);
        reasons_[index]->setFigure(round_ && (!isLast || round.isOfTrial || stage_ != voting) ? figures[index]
                                                                                              : Figure{.message = " "});
    }
}

void GuessPage::showImages(const GuessRound& round) {
    for (const int side : {0, 1, 2}) {
        BrainMap map = round.maps[side];
        Figure strip = round_ ? round.images[side] : Figure{.message = " "};
        if (round_ && stage_ == revealed && (side == 2) == round.isOfTrial)
            for (QString* title : {&map.title, &strip.title})
                *title = fill(Tr::tr("%1: %2"), *title, round.words[(side != 1) == round.firstIsA ? 0 : 1]);
        slices_[side]->setVisible(map.volume != nullptr);
        slices_[side]->setScene({.underlay = session_.view().underlay,
                                 .cursor = round.middle,
                                 .radius = {},
                                 .region = {},
                                 .map = map,
                                 .showsLegend = true,
                                 .showsCursor = false});
        if (map.volume)
            slices_[side]->zoomTo(*map.volume);
        images_[side]->setVisible(!map.volume && (side < 2 || round.isOfTrial));
        images_[side]->setFigure(strip);
    }
}

void GuessPage::showVotes() {
    if (stage_ == voting && next_->hasFocus())
        setFocus(); // or it would pass to a vote, which the next press of Space would cast
    next_->setEnabled(stage_ != voting);
    next_->setText(stage_ == matched ? Tr::tr("Reveal") : Tr::tr("Next"));
    for (const int side : {0, 1}) {
        QPushButton& button = *votes_[side];
        const bool isTrue = round_ && round_->firstIsA == (side == 0);
        button.setEnabled(round_ && stage_ == voting);
        button.setChecked(stage_ != voting && vote_ == (side == 0));
        button.setProperty("verdict", stage_ != revealed ? "" : isTrue ? "right" : "wrong");
        if (stage_ == revealed && (isTrue || button.isChecked()))
            button.setText((isTrue ? "✓  " : "✗  ") + button.text());
        style()->unpolish(&button);
        style()->polish(&button);
    }
}

} // namespace voxicon
