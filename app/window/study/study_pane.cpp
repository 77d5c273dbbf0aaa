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
#include <ranges>

namespace voxicon {

StudyPane::StudyPane(Session& session, QMenu* addMenu)
    : session_(session), tree_(new StudyTree), heading_(makeLabel({}, "heading")),
      problem_(named(makeLabel({}, "error", true), "entryProblem", Tr::tr("Problem"))),
      facts_(named(makeLabel({}, "muted", true), "entryFacts", Tr::tr("How it was read"))), editor_(new PropertyEditor),
      remove_(new QAction(Tr::tr("&Remove from the Study"), this)),
      duplicate_(new QAction(Tr::tr("&Duplicate"), this)) {
    styleAsCard(this);
    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    tree_->addActions({duplicate_, remove_});
    editor_->offerNames([this](Names kind) {
        return session_.outdated() ? Offer() : offerFor(kind, *session_.workspace(), edited_, *session_.cache());
    });
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* add = named(new QPushButton(Tr::tr("Add")), "add", Tr::tr("Add to the study"));
    add->setMenu(addMenu);
    auto* remove = named(new QPushButton(Tr::tr("Remove")), "remove", plainText(*remove_));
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
    connect(duplicate_, &QAction::triggered, this, &StudyPane::duplicateSelected);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &StudyPane::showProperties);
    connect(tree_, &StudyTree::chosen, this, &StudyPane::choose);
    connect(editor_, &PropertyEditor::edited, this, &StudyPane::change);
    connect(&session.document(), &Document::opened, this, [this] { tree_->select({}); });
    connect(&session.document(), &Document::changed, this, &StudyPane::showStudy);
    connect(&session.document(), &Document::saved, this, &StudyPane::showStudy);
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (!session_.outdated()) // else the tree may not have caught up with the study
            editor_->setAppliedValues(editedFields());
        showStatus();
    });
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

Section StudyPane::sectionAtWork() const {
    return isAncestorOf(window()->focusWidget()) ? edited_.section : Section::study;
}

void StudyPane::showStudy() {
    showTree({});
    showProperties();
}

void StudyPane::showTree(std::span<const Error> errors) {
    const Study& study = session_.document().study();
    std::vector<QStringList> families;
    if (const auto& data = session_.workspace()->data; data && data->study.models == study.models) {
        families.resize(study.models.size());
        for (const ExpandedModel& member : data->models)
            families[member.source] << member.model.name;
    }
    tree_->setStudy(study, session_.document().title(), errors, families);
}

std::vector<StudyItem> StudyPane::editedItems() const {
    std::vector<StudyItem> items = tree_->allSelected();
    std::erase_if(items, [&](const StudyItem& item) { return item.section != edited_.section; });
    return std::ranges::contains(items, edited_) ? items : std::vector{edited_};
}

std::vector<Field> StudyPane::editedFields() const {
    const Study& study = session_.document().study();
    std::vector<Field> fields = fieldsOf(study, edited_);
    if (!session_.outdated())
        addAppliedValues(fields, *session_.workspace(), edited_);
    const std::vector<StudyItem> items = editedItems();
    for (const StudyItem item : items.size() > 1 ? items : std::vector<StudyItem>()) {
        const std::vector<Field> others = fieldsOf(study, item);
        std::erase_if(fields, [&](const Field& field) {
            return field.keys[0] == "name" || field.keys[0] == "id" ||
                   !std::ranges::contains(others, field.keys, &Field::keys);
        });
        for (Field& field : fields) {
            if (std::ranges::find(others, field.keys, &Field::keys)->value == field.value ||
                field.setting->type == Setting::Type::choice || field.setting->type == Setting::Type::flag)
                continue;
            field = {.setting = field.setting,
                     .keys = field.keys,
                     .value = {},
                     .isGiven = true,
                     .applied = Tr::tr("They differ")};
        }
    }
    return fields;
}

void StudyPane::showProperties() {
    const Document& document = session_.document();
    edited_ = tree_->selected();
    const std::array headings{Tr::tr("Study properties"), Tr::tr("Participant"), Tr::tr("Model"),
                              Tr::tr("Region"),           Tr::tr("Analysis"),    Tr::tr("Test")};
    const std::size_t together = editedItems().size();
    heading_->setText(together > 1 ? fill(Tr::tr("%1 entries at once"), together)
                                   : headings[static_cast<int>(edited_.section)]);
    editor_->setFields(editedFields(), document.folder());
    for (QAction* action : {remove_, duplicate_})
        action->setEnabled(!tree_->allSelected().empty());
    showStatus();
}

void StudyPane::showStatus() {
    const std::vector<Error> errors = session_.errors();
    hadErrors_ = !errors.empty();
    showTree(errors);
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
        facts << fill(Tr::tr("it expands into %1 models", nullptr, static_cast<int>(models)), models);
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
        session_.changeView([&](View& view) {
            view.model = tree_->currentMember().isEmpty() ? session_.firstModelOf(name) : tree_->currentMember();
        });
    else
        session_.changeView([&](View& view) { view.participant = name; });
}

void StudyPane::change(const QStringList& keys, const QVariant& value) {
    const StudyItem item = edited_;
    try {
        const Study& study = session_.document().study();
        Study changed = study;
        for (const StudyItem one : editedItems())
            changed = withValue(changed, one, keys, value);
        if (item.section != Section::study)
            session_.followRename(item.section, namesIn(study, item.section).at(item.index),
                                  namesIn(changed, item.section).at(item.index));
        session_.document().edit(fill(Tr::tr("Change %1"), keys.last()), std::move(changed));
        showProperties();
    } catch (const Error& error) {
        editor_->showError(keys, asSentence(error.message));
    }
}

void StudyPane::duplicateSelected() {
    Study study = session_.document().study();
    StudyItem last;
    try {
        for (const StudyItem item : tree_->allSelected()) {
            study = withCopyOf(study, item);
            last = {.section = item.section, .index = count(namesIn(study, item.section)) - 1};
        }
        session_.document().edit(plainText(*duplicate_), study);
        select(last, true);
    } catch (const Error& error) {
        Q_EMIT session_.failed(error.message);
    }
}

void StudyPane::removeSelected() {
    const std::vector<StudyItem> items = tree_->allSelected();
    Study study = session_.document().study();
    const QString what = items.size() == 1 ? describe(study, items[0]) : fill(Tr::tr("%1 entries"), items.size());
    try {
        for (const StudyItem item : items | std::views::reverse) // what refers to others goes first
            study = without(study, item);
        session_.document().edit(fill(Tr::tr("Remove %1"), what), study);
        select(tree_->selected());
    } catch (const Error& error) {
        problem_->setText(fill(Tr::tr("This cannot be removed yet. %1"), asSentence(error.message)));
        problem_->show();
    }
}

} // namespace voxicon
