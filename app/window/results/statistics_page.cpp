#include "app/window/results/statistics_page.h"

#include "app/figures/test_figures.h"
#include "app/window/figures/panel_offer.h"
#include "app/window/shell/pane_support.h"
#include "core/io/number.h"
#include "core/pipeline/results/methods_text.h"
#include "widgets/banner.h"
#include "widgets/figure_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace voxicon {
namespace {

/// The first of those that have the most stars.
QString mostStarred(std::span<const Pivot> pivots) {
    const auto found = std::ranges::max_element(pivots, {}, [](const Pivot& pivot) {
        return std::ranges::count_if(pivot.rates.values(), [](double rate) { return rate <= 0.05; });
    });
    return found == pivots.end() ? QString() : found->subset;
}

} // namespace

StatisticsPage::StatisticsPage(Session& session)
    : session_(session), test_(named(new QComboBox, "test", Tr::tr("Test"))),
      subset_(named(new QComboBox, "subset", Tr::tr("Level on show"))),
      explanation_(named(makeLabel({}, "muted", true), "testExplanation", Tr::tr("What the test does"))),
      problem_(named(new Banner, "testProblem", Tr::tr("Problem"))),
      figure_(named(new FigureView, "testFigure", Tr::tr("Plot of the means"))),
      means_(named(new GridView, "means", Tr::tr("Table of means"))),
      outcomes_(named(new GridView, "outcomes", Tr::tr("Outcome of the test"))) {
    styleAsCard(this);
    auto* add = named(new QPushButton(Tr::tr("New test")), "newTest", Tr::tr("New test"));
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [=, this] { listNewTests(add->menu()); });
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::tr("Statistics"), "title"));
    for (QComboBox* box : {test_, subset_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        top->addWidget(box);
    }
    top->addStretch();
    top->addWidget(add);
    auto* body = new QSplitter(Qt::Vertical);
    for (QWidget* part : std::initializer_list<QWidget*>{figure_, means_, outcomes_})
        body->addWidget(part);
    body->setSizes({1000, 800, 800});
    body->setChildrenCollapsible(false);
    outcomes_->verticalHeader()->hide();
    outcomes_->horizontalHeader()->setMinimumSectionSize(60);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(explanation_);
    column->addWidget(problem_);
    column->addWidget(body, 1);
    connect(test_, &QComboBox::activated, this,
            [this](int index) { Q_EMIT chosen({.section = Section::tests, .index = index}); });
    connect(subset_, &QComboBox::activated, this, &StatisticsPage::showOutcome);
    const auto stopped = [this](const QString& why) {
        figure_->setFigure({.message = " "});
        problem_->showMessage(Banner::Tone::error, asSentence(why), Tr::tr("Try again"), [this] {
            request_.forget();
            refresh();
        });
    };
    connect(&request_, &Runner::failed, this, [=](const Error& error) { stopped(error.message); });
    connect(&request_, &Runner::aborted, this, [=] { stopped(Tr::tr("cancelled")); });
    offerPanel(*figure_, session, [this] {
        if (session_.workspace()->study.tests.empty())
            throw Error(Tr::tr("add a test first, under \"New test\""));
        return voxicon::Panel{.shows = "test", .test = wanted()[0].name, .subset = subset_->currentText()};
    });
    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
}

void StatisticsPage::showEvent(QShowEvent* /*event*/) { refresh(); }

std::vector<ScoreTest> StatisticsPage::wanted() const {
    const View& view = session_.view();
    const std::vector<ScoreTest>& tests = session_.workspace()->study.tests;
    if (tests.empty())
        return {{.name = Tr::tr("Scores by region and model"),
                 .factors = {"region", "model"},
                 .where = {{"analysis", {view.analyses[view.leadingChart]}}}}};
    return familyOf(tests, view.test);
}

void StatisticsPage::refresh() {
    if (!isVisible())
        return;
    const std::vector<ScoreTest> tests = wanted();
    const auto clear = [&] {
        outcome_.reset();
        setChoices(*test_, namesIn(session_.workspace()->study, Section::tests), tests[0].name);
        test_->setVisible(test_->count() > 0);
        showOutcome();
    };
    request_.ask(onlyIf(!session_.outdated(), Subject{session_.workspace(), tests}), clear,
                 [this, cache = session_.cache()](const Subject& subject, const Runner::Post& post) {
                     Outcome outcome{.analyses = analysesFor(*subject.first, subject.second, *cache),
                                     .result = {},
                                     .factors = {},
                                     .numericFactors = {}};
                     const ScoreFrame scores = scoreFrame(scoreSheet(outcome.analyses), outcome.analyses);
                     outcome.result = runTests(scores, subject.second)[0];
                     for (const QString& factor : scores.factors()) {
                         const QStringList levels = scores.levels(factor);
                         if (levels.size() > 1 && factor != "participant")
                             outcome.factors << factor;
                         if (outcome.factors.endsWith(factor) && std::ranges::all_of(levels, [](const QString& level) {
                                 return parseNumber(level.toStdString()).has_value();
                             }))
                             outcome.numericFactors << factor;
                     }
                     post([this, outcome] {
                         outcome_ = outcome;
                         showOutcome();
                     });
                 });
}

void StatisticsPage::showOutcome() {
    const ScoreTest test = wanted()[0];
    QStringList text{describeTest(test)};
    QStringList subsets;
    problem_->showMessage(Banner::Tone::error, outcome_ && !outcome_->result.problem.isEmpty()
                                                   ? asSentence(outcome_->result.problem)
                                                   : QString());
    if (outcome_) {
        for (const QString& note : std::as_const(outcome_->result.notes))
            text << asSentence(note);
        if (test.method != TestMethod::table)
            text << Tr::tr("Shaded rows are significant at 0.05.");
        if (!outcome_->factors.empty())
            text << fill(Tr::tr("The scores can be grouped by: %1."), outcome_->factors.join(", "));
        for (const Pivot& pivot : outcome_->result.pivots)
            subsets << pivot.subset;
        setChoices(*subset_, subsets,
                   subsets.contains(subset_->currentText()) ? subset_->currentText()
                                                            : mostStarred(outcome_->result.pivots));
    }
    explanation_->setText(text.join(' '));
    subset_->setVisible(subsets.size() > 1);
    means_->setVisible(test.method == TestMethod::table);
    outcomes_->setVisible(test.method != TestMethod::table);
    if (!outcome_ || subsets.empty()) {
        figure_->setFigure({.message = outcome_ ? " " : Tr::tr("Working…")});
        means_->setGrid({});
        return outcomes_->setGrid({});
    }
    const TestView view(outcome_->result, outcome_->analyses);
    const Pivot& pivot = outcome_->result.pivots[subset_->currentIndex()];
    figure_->setFigure(view.figure(pivot));
    means_->setGrid(view.means(pivot));
    if (const QString key = starsKey(pivot); test.method == TestMethod::table && !key.isEmpty())
        explanation_->setText(explanation_->text() + ' ' + asSentence(fill(Tr::tr("Stars mark the %1"), key)));
    outcomes_->setGrid(view.outcomes());
}

void StatisticsPage::listNewTests(QMenu* menu) {
    menu->clear();
    const View& view = session_.view();
    const auto offer = [&](QMenu* into, const QString& label, const QString& name, ScoreTest test) {
        test.name = name;
        if (!test.factors.contains("analysis"))
            test.where["analysis"] = {view.analyses[view.leadingChart]};
        into->addAction(QString(label).replace('&', "&&"), this, [this, test]() mutable {
            Study study = session_.document().study();
            test.name = unusedName(test.name, namesIn(study, Section::tests));
            study.tests.push_back(test);
            session_.document().edit(Tr::tr("Add a test"), study);
            Q_EMIT chosen({.section = Section::tests, .index = count(study.tests) - 1});
        });
    };
    offer(menu, Tr::tr("Each Model against Chance"), Tr::tr("above chance"),
          {.name = {}, .method = TestMethod::t, .each = {"region", "model"}, .tail = Tail::greater});
    offer(menu, Tr::tr("Models against Each Other"), Tr::tr("between models"),
          {.name = {}, .method = TestMethod::t, .factors = {"model"}, .each = {"region"}});
    QMenu* rivals = menu->addMenu(fill(Tr::tr("\"%1\" against"), QString(view.model).replace('&', "&&")));
    if (const auto plan = session_.workspace()->plan(view.analyses[view.leadingChart]);
        plan && plan->modelNames().contains(view.model))
        for (const QString& other : plan->modelNames())
            if (other != view.model)
                offer(rivals, other, fill(Tr::tr("%1 against %2"), view.model, other),
                      {.name = {},
                       .method = TestMethod::t,
                       .factors = {"model"},
                       .levels = {view.model, other},
                       .each = {"region"}});
    rivals->menuAction()->setVisible(!rivals->isEmpty());
    menu->addSeparator();
    const std::vector<Choice>& methods =
        std::ranges::find(settingsOf<ScoreTest>(), QString("method"), &Setting::key)->choices;
    for (const TestMethod method : {TestMethod::table, TestMethod::t, TestMethod::anova, TestMethod::regression}) {
        const QString& label = methods[static_cast<int>(method)].label;
        const QStringList factors = !outcome_                          ? QStringList()
                                    : method == TestMethod::regression ? outcome_->numericFactors
                                                                       : outcome_->factors;
        QMenu* choices = menu->addMenu(label);
        for (const QString& factor : factors)
            offer(choices, factor, label + ": " + factor, {.name = {}, .method = method, .factors = {factor}});
        if ((method == TestMethod::table || method == TestMethod::anova))
            for (int a = 0; a < count(factors); ++a)
                for (const QString& second : factors.mid(a + 1))
                    offer(choices, factors[a] + " × " + second, fill("%1: %2 × %3", label, factors[a], second),
                          {.name = {}, .method = method, .factors = {factors[a], second}});
        choices->setEnabled(!choices->isEmpty());
    }
}

} // namespace voxicon
