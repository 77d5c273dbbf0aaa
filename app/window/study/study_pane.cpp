#include "app/window/study/study_pane.h"

#include "widgets/banner.h"
#include "widgets/property_editor.h"
#include "widgets/study_tree.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace voxicon {

StudyPane::StudyPane(Session& session, QMenu* addMenu)
    : session_(session), tree_(new StudyTree), heading_(makeLabel({}, "heading")),
      problem_(named(makeLabel({}, "error", true), "entryProblem", Tr::tr("Problem"))),
      facts_(named(makeLabel({}, "muted", true), "entryFacts", Tr::tr("How it was read"))), editor_(new PropertyEditor),
      remove_(new QAction(Tr::tr("&Remove from the Study"), this)) {
    styleAsCard(this);
    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    tree_->addAction(remove_);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* add = named(new QPushButton(Tr::tr("Add")), "add", Tr::tr("Add to the study"));
    add->setMenu(addMenu);
    auto* remove = named(new QPushButton(Tr::tr("Remove")), "remove", remove_->iconText());
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::tr("Study"), "title"), 1);
    top->addWidget(add);
    top->addWidget(remove);

    auto* properties = new QWidget;
    auto* below = new QVBoxLayout(properties);
    below->setContentsMargins({});
    for (QLabel* label : {heading_, problem_, facts_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(label != heading_);
        below->addWidget(label);
    }
    below->addWidget(editor_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(tree_);
    splitter->addWidget(properties);
    splitter->setSizes({1000, 1000});
    splitter->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(splitter, 1);

    connect(remove, &QPushButton::clicked, remove_, &QAction::trigger);
    connect(remove_, &QAction::enabledChanged, remove, &QWidget::setEnabled);
    connect(remove_, &QAction::triggered, this, &StudyPane::removeSelected);
    connect(tree_, &StudyTree::chosen, this, &StudyPane::choose);
    connect(editor_, &PropertyEditor::edited, this, &StudyPane::change);
    connect(&session.document(), &Document::opened, this, [this] { tree_->select({}); });
    connect(&session.document(), &Document::changed, this, &StudyPane::showStudy);
    connect(&session.document(), &Document::saved, this, &StudyPane::showStudy);
    connect(&session, &Session::workspaceChanged, this, &StudyPane::showStatus);
    // Or Remove and the form would act on another region than the one on show.
    connect(&session, &Session::viewChanged, this, [this](const View& before) {
        const QString shown = session_.view().region;
        const auto index = static_cast<int>(namesIn(session_.document().study(), Section::regions).indexOf(shown));
        if (shown != before.region && index >= 0 && edited_.section == Section::regions && edited_.index != index)
            tree_->select({Section::regions, index});
    });
    connect(&session.live(0), &LiveAnalysis::scored, this, [this] {
        if (hadErrors_ || !session_.errors().empty())
            showStatus();
    });
    showStudy();
}

void StudyPane::select(StudyItem item, bool rename) {
    tree_->select(item);
    if (auto* name = editor_->widget()->findChild<QLineEdit*>("name"); rename && name != nullptr) {
        name->setFocus();
        name->selectAll();
    }
}

void StudyPane::showStudy() {
    tree_->setStudy(session_.document().study(), session_.document().title(), {});
    showProperties();
}

void StudyPane::showProperties() {
    const Document& document = session_.document();
    edited_ = tree_->selected();
    const std::array headings{Tr::tr("Study properties"), Tr::tr("Participant"), Tr::tr("Model"),
                              Tr::tr("Region"),           Tr::tr("Analysis"),    Tr::tr("Test")};
    heading_->setText(headings[static_cast<int>(edited_.section)]);
    editor_->setFields(fieldsOf(document.study(), edited_), document.folder());
    remove_->setEnabled(edited_.section != Section::study);
    showStatus();
}

void StudyPane::showStatus() {
    const std::vector<Error> errors = session_.errors();
    hadErrors_ = !errors.empty();
    tree_->setStudy(session_.document().study(), session_.document().title(), errors);
    const auto own = std::ranges::find(errors, edited_, &Error::cause);
    problem_->setText(
        own == errors.end() || edited_ == StudyItem{}
            ? QString()
            : fontMetrics().elidedText(asSentence(own->message.section(": ", 1)), Qt::ElideRight, 3 * width()));
    QStringList facts = factsAbout(edited_);
    std::ranges::transform(facts, facts.begin(), asSentence);
    facts_->setText(facts.mid(0, 4).join(' '));
    facts_->setToolTip(plainTip(facts.join('\n')));
    for (QLabel* label : {problem_, facts_})
        label->setVisible(!label->text().isEmpty());
}

QStringList StudyPane::factsAbout(StudyItem item) const {
    const Workspace& workspace = *session_.workspace();
    if (session_.outdated() || !workspace.data)
        return {};
    if (item.section == Section::participants) {
        const Patterns& patterns = *workspace.data->patterns[item.index];
        if (patterns.dissimilarity)
            return {fill(Tr::tr("a matrix of %1 stimuli"), patterns.trials.labels.size())};
        return QStringList{fill(patterns.hearings.empty() ? Tr::tr("%1 trials of %2 voxels")
                                                          : Tr::tr("%1 volumes of %2 voxels"),
                                patterns.responses.trials(), patterns.responses.voxels())} +
               patterns.notes;
    }
    if (item.section == Section::analyses && workspace.plans[item.index]) {
        const AnalysisPlan& plan = *workspace.plans[item.index];
        return QStringList{fill(plan.story ? Tr::tr("%1 volumes, %2 shifts") : Tr::tr("%1 stimuli, %2 shuffles"),
                                plan.stimulusCount(), plan.permutations)} +
               plan.stimuli.notes;
    }
    if (item.section != Section::models)
        return {};
    QStringList facts;
    if (const auto models = std::ranges::count(workspace.data->models, item.index, &ExpandedModel::source); models > 1)
        facts << fill(Tr::tr("it expands into %1 models"), models);
    for (const auto& plan : workspace.plans)
        if (plan)
            for (int model = 0; model < count(plan->models); ++model)
                if (const int index = plan->models[model].index;
                    index != BuiltModel::ofMethod && workspace.data->models[index].source == item.index)
                    facts << plan->models[model].data->notes;
    facts.removeDuplicates();
    return facts;
}

void StudyPane::choose(StudyItem item) {
    showProperties();
    if (item.section == Section::study)
        return;
    const QString name = namesIn(session_.document().study(), item.section).value(item.index);
    if (item.section == Section::regions)
        session_.showRegion(name);
    else if (item.section == Section::analyses)
        session_.showAnalysis(name);
    else if (item.section == Section::tests)
        session_.changeView([&](View& view) {
            view.test = name;
            view.mode = Mode::statistics;
        });
    else if (item.section == Section::models)
        session_.changeView([&](View& view) { view.model = session_.firstModelOf(name); });
    else
        session_.changeView([&](View& view) { view.participant = name; });
}

void StudyPane::change(const QStringList& keys, const QVariant& value) {
    const StudyItem item = edited_;
    try {
        const Study& study = session_.document().study();
        Study changed = withValue(study, item, keys, value);
        if (item.section != Section::study)
            session_.followRename(item.section, namesIn(study, item.section).at(item.index),
                                  namesIn(changed, item.section).at(item.index));
        session_.document().edit(fill(Tr::tr("Change %1"), keys.last()), std::move(changed));
        showProperties();
    } catch (const Error& error) {
        editor_->showError(keys, asSentence(error.message));
    }
}

void StudyPane::removeSelected() {
    const Study& study = session_.document().study();
    try {
        session_.document().edit(fill(Tr::tr("Remove %1"), describe(study, edited_)), without(study, edited_));
    } catch (const Error& error) {
        problem_->setText(fill(Tr::tr("This cannot be removed yet. %1"), asSentence(error.message)));
        problem_->show();
    }
}

} // namespace voxicon
