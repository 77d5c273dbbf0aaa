#include "app/window/dialogs/import_dialog.h"

#include "core/base/labels.h"
#include "core/io/number.h"
#include "core/pipeline/import/file_names.h"
#include "widgets/banner.h"
#include "widgets/grid_view.h"
#include "widgets/job_bar.h"
#include "widgets/theme.h"

#include <QBoxLayout>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace voxicon {
namespace {

enum Column { fileColumn, roleColumn, nameColumn, summaryColumn };

/// How many files from `first` on are single volumes of one participant. They are listed, and edited, as one.
int seriesLength(const std::vector<ImportFile>& files, int first) {
    int end = first;
    while (end < count(files) && files[end].singleVolume && files[end].role == Role::patterns &&
           files[end].name == files[first].name)
        ++end;
    constexpr int shortestSeries = 12;
    return end - first < shortestSeries ? 1 : end - first;
}

/// With its variable, or its folder if that is all that tells it from another.
QString listedName(const ImportFile& file, const std::vector<ImportFile>& files) {
    const QFileInfo info(file.path);
    const QString name = info.fileName();
    if (!file.variable.isEmpty())
        return name + ": " + file.variable;
    const auto isNamesake = [&, ending = QString('/' + name)](const ImportFile& other) {
        return other.path.endsWith(ending) && other.path != file.path;
    };
    return std::ranges::any_of(files, isNamesake) ? info.dir().dirName() + '/' + name : name;
}

} // namespace

ImportDialog::ImportDialog(Study study, QStringList columns, std::vector<ImportFile> files,
                           std::shared_ptr<Cache> cache, QWidget* parent)
    : QDialog(parent), study_(std::move(study)), columns_(std::move(columns)), files_(std::move(files)),
      cache_(std::move(cache)), list_(named(new QTreeWidget, "files", Tr::tr("Files"))),
      previewTitle_(makeLabel({}, "heading", true)),
      preview_(named(new GridView, "preview", Tr::tr("How the file was read"))), spaceRow_(new QWidget),
      space_(named(new QComboBox, "space", Tr::tr("Space of the images"))), trRow_(new QWidget),
      tr_(named(new QLineEdit, "tr", Tr::tr("TR"))), outcome_(named(new Banner, "outcome", Tr::tr("What matched"))) {
    setWindowTitle(Tr::tr("Add files to the study"));
    resize(980, 680);
    space_->setPlaceholderText(Tr::tr("Choose…"));
    space_->addItem(Tr::tr("MNI: normalised to the template"), static_cast<int>(Space::mni));
    space_->addItem(Tr::tr("Native: each participant's own"), static_cast<int>(Space::native));
    auto* spaceLayout = new QHBoxLayout(spaceRow_);
    spaceLayout->setContentsMargins({});
    spaceLayout->addWidget(makeLabel(Tr::tr("Which space are the brain images in?"), "heading"));
    spaceLayout->addWidget(space_);
    spaceLayout->addStretch();
    tr_->setPlaceholderText(Tr::tr("seconds"));
    tr_->setMaximumWidth(100);
    auto* trLayout = new QHBoxLayout(trRow_);
    trLayout->setContentsMargins({});
    trLayout->addWidget(makeLabel(Tr::tr("How long from one volume to the next (TR)?"), "heading"));
    trLayout->addWidget(tr_);
    trLayout->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = named(buttons->addButton(Tr::tr("Add to the study"), QDialogButtonBox::AcceptRole), "accept",
                 Tr::tr("Add to the study"));
    add_->setDefault(true);
    auto* jobs = new JobBar;
    jobs->watch(checker_);
    auto* footer = new QHBoxLayout;
    footer->addWidget(jobs);
    footer->addStretch();
    footer->addWidget(buttons);

    holds_ = named(new QComboBox, "cells", Tr::tr("What its cells are"));
    holds_->setPlaceholderText(Tr::tr("Choose what its cells are…"));
    holds_->addItem(Tr::tr("Dissimilarities: the larger, the less alike"), static_cast<int>(Holds::dissimilarities));
    holds_->addItem(Tr::tr("Similarities: the larger, the more alike"), static_cast<int>(Holds::similarities));
    connect(holds_, &QComboBox::activated, this,
            [this] { setHolds(static_cast<Holds>(holds_->currentData().toInt())); });

    keepsOrder_ = named(new QCheckBox(Tr::tr("The patterns are in the order of this table's rows")), "keepsOrder",
                        Tr::tr("The patterns are in the order of this table's rows"));
    connect(keepsOrder_, &QCheckBox::clicked, this,
            [this](bool keeps) { chooseForAlike(&ImportFile::keepsOrder, keeps); });

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeRoleRow());
    column->addWidget(list_, 4);
    column->addWidget(previewTitle_);
    column->addWidget(preview_, 3);
    column->addWidget(columnRow_ = makeColumnRow());
    column->addWidget(holds_, 0, Qt::AlignLeft);
    column->addWidget(keepsOrder_);
    column->addWidget(counts_ = named(makeLabel({}, "muted", true), "trialCounts", Tr::tr("Trials")));
    column->addWidget(spaceRow_);
    column->addWidget(trRow_);
    column->addWidget(outcome_);
    column->addLayout(footer);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(space_, &QComboBox::activated, this, &ImportDialog::check);
    connect(tr_, &QLineEdit::textEdited, this, &ImportDialog::check);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ImportDialog::showPreview);
    connect(&checker_, &Runner::failed, this,
            [this](const Error& error) { outcome_->showMessage(Banner::Tone::error, asSentence(error.message)); });
    connect(&checker_, &Runner::aborted, outcome_, &QWidget::hide);
    listFiles();
    check();
}

QLayout* ImportDialog::makeRoleRow() {
    roleOfSelected_ = named(new QComboBox, "roleOfSelected", Tr::tr("Role of the selected files"));
    roleOfSelected_->setPlaceholderText(roleOfSelected_->accessibleName());
    roleOfSelected_->setMinimumWidth(230);
    connect(roleOfSelected_, &QComboBox::activated, this,
            [this] { setRoleOfSelected(static_cast<Role>(roleOfSelected_->currentData().toInt())); });
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ImportDialog::offerRoles);
    auto* row = new QHBoxLayout;
    row->addWidget(
        makeLabel(
            Tr::tr("Check what each file is. Files with the same name in the third column belong to one participant."),
            "muted", true),
        1);
    row->addWidget(roleOfSelected_);
    return row;
}

QWidget* ImportDialog::makeColumnRow() {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    const auto add = [&](const char* name, const QString& label, QString ImportFile::* member) {
        auto* box = named(new QComboBox, name, label);
        box->setMinimumWidth(160);
        row->addWidget(makeLabel(label, "heading"));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, [=, this] { chooseForAlike(member, box->currentData().toString()); });
        return box;
    };
    labelColumn_ = add("stimulusColumn", Tr::tr("The stimulus or word is in"), &ImportFile::labelColumn);
    runColumn_ = add("runColumn", Tr::tr("The run is in"), &ImportFile::runColumn);
    row->addStretch();
    return widget;
}

void ImportDialog::offerRoles() {
    roleOfSelected_->clear();
    std::vector<Role> common;
    for (bool isFirst = true; const QTreeWidgetItem* item : list_->selectedItems()) {
        const std::vector<Role>& own = files_[item->data(fileColumn, Qt::UserRole).toInt()].possibleRoles;
        if (std::exchange(isFirst, false))
            common = own;
        std::erase_if(common, [&](Role role) { return !std::ranges::contains(own, role); });
    }
    for (const Role role : common)
        roleOfSelected_->addItem(roleLabel(role), static_cast<int>(role));
    roleOfSelected_->setCurrentIndex(-1);
}

void ImportDialog::setRoleOfSelected(Role role) {
    for (QTreeWidgetItem* item : list_->selectedItems()) {
        const Row& row = rows_[list_->indexOfTopLevelItem(item)];
        row.role->setCurrentIndex(row.role->findData(static_cast<int>(role)));
        row.take();
    }
    showPreview();
    check();
}

ImportFile& ImportDialog::currentFile() { return files_[list_->currentItem()->data(fileColumn, Qt::UserRole).toInt()]; }

// Files that are alike, such as the events of each run, are chosen for together.
template <class Value> void ImportDialog::chooseForAlike(Value ImportFile::* member, const Value& value) {
    const ImportFile& chosen = currentFile();
    for (ImportFile& file : files_)
        if (file.role == chosen.role && file.columns == chosen.columns)
            file.*member = value;
    showPreview();
    check();
}

void ImportDialog::setHolds(Holds holds) {
    for (const QTreeWidgetItem* item : list_->selectedItems())
        files_[item->data(fileColumn, Qt::UserRole).toInt()].holds = holds;
    currentFile().holds = holds;
    check();
}

void ImportDialog::listFiles() {
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHeaderLabels({Tr::tr("File"), Tr::tr("Role"), Tr::tr("Name"), Tr::tr("Read as")});
    for (int first = 0, length = 0; first < count(files_); first += length) {
        length = seriesLength(files_, first);
        const ImportFile& file = files_[first];
        const QString name = listedName(file, files_);
        auto* row = new QTreeWidgetItem(list_);
        row->setText(fileColumn, length == 1 ? name : fill(Tr::tr("%1 and %2 more"), name, length - 1));
        row->setToolTip(fileColumn, plainTip(file.path));
        row->setData(fileColumn, Qt::UserRole, first);
        row->setText(summaryColumn, file.unreadable ? Tr::tr("Cannot be read; select it to see why") : file.summary);
        row->setForeground(summaryColumn, file.unreadable ? theme().error : theme().muted);
        row->setToolTip(summaryColumn, plainTip(file.summary));

        auto* role = named(new QComboBox, "role." + name, fill(Tr::tr("Role of %1"), name));
        for (const Role possible : file.possibleRoles)
            role->addItem(roleLabel(possible), static_cast<int>(possible));
        role->setCurrentIndex(role->findData(static_cast<int>(file.role)));
        auto* owner = named(new QLineEdit(file.name), "name." + name, fill(Tr::tr("Name for %1"), name));
        owner->setCursorPosition(0);
        const auto take = [=, this] {
            const auto chosen = static_cast<Role>(role->currentData().toInt());
            // A file that was named after itself has no owner yet, and one that served everyone needs a name.
            if (const Role before = files_[first].role;
                servesOthers(chosen) != servesOthers(before) && !owner->isModified())
                owner->setText(servesOthers(chosen) ? participantIn(files_[first].path) : stemOf(files_[first].path));
            owner->setPlaceholderText(servesOthers(chosen) ? Tr::tr("all that need it") : QString());
            owner->setEnabled(chosen != Role::ignored && chosen != Role::stimuli);
            for (ImportFile& member : slice(files_, first, length)) {
                member.role = chosen;
                member.name = cleanLabel(owner->text());
            }
        };
        const auto changed = [=, this] {
            list_->setCurrentItem(row);
            take();
            showPreview();
            check();
        };
        take();
        rows_.push_back({role, take});
        connect(role, &QComboBox::activated, this, changed);
        connect(owner, &QLineEdit::textEdited, this, changed);
        list_->setItemWidget(row, roleColumn, role);
        list_->setItemWidget(row, nameColumn, owner);
    }
    list_->header()->setDefaultSectionSize(230);
    list_->header()->resizeSection(nameColumn, 160);
    const auto asks = [&](int row) {
        return isInDoubt(files_[list_->topLevelItem(row)->data(fileColumn, Qt::UserRole).toInt()]);
    };
    list_->setCurrentItem(list_->topLevelItem(std::ranges::max(indices(count(rows_)), {}, asks)));
}

void ImportDialog::showPreview() {
    const ImportFile& file = currentFile();
    const bool listsTrials = file.role == Role::trials || file.role == Role::patterns;
    columnRow_->setVisible(
        !file.columns.empty() &&
        (listsTrials ||
         std::ranges::contains(std::array{Role::stimuli, Role::features, Role::events, Role::words}, file.role)));
    holds_->setVisible(file.role == Role::participantMatrix || file.role == Role::modelMatrix);
    holds_->setCurrentIndex(holds_->findData(static_cast<int>(file.holds)));
    keepsOrder_->setVisible(file.role == Role::trials && !file.unsortedBy.isEmpty());
    keepsOrder_->setChecked(file.keepsOrder);
    runColumn_->setEnabled(listsTrials);
    for (const auto& [box, chosen] :
         {std::pair(labelColumn_, file.labelColumn), std::pair(runColumn_, file.runColumn)}) {
        box->clear();
        box->addItem(Tr::tr("The usual column"), QString());
        for (const QString& column : file.columns)
            box->addItem(column, column);
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
    }
    counts_->setText(trialCountsText(file));
    counts_->setVisible(!counts_->text().isEmpty());
    previewTitle_->setText(file.unreadable ? asSentence(file.summary)
                                           : fill(Tr::tr("%1, as it was read"), QFileInfo(file.path).fileName()));
    TextGrid grid{.columns = file.preview.value(0), .cell = [cells = file.preview](int row, int column) {
                      return TextGrid::Cell{.text = cells[row + 1].value(column)};
                  }};
    for (int row = 1; row < count(file.preview); ++row)
        grid.rows << toText(row);
    preview_->setGrid(grid);
}

void ImportDialog::check() {
    checker_.cancel();
    spaceRow_->setVisible(needsSpace(files_));
    std::optional<double> seconds = parseNumber(tr_->text().trimmed().replace(',', '.').toStdString());
    if (seconds && !(*seconds >= 0.01 && *seconds <= 100))
        seconds.reset();
    try {
        trRow_->setVisible(needsTr(files_));
        proposal_ = withImported(study_, files_, static_cast<Space>(space_->currentData().toInt()), columns_, seconds);
    } catch (const Error& error) {
        add_->setEnabled(false);
        return outcome_->showMessage(Banner::Tone::error, asSentence(error.message));
    }
    if (!trRow_->isHidden() && !seconds) {
        add_->setEnabled(false);
        return outcome_->showMessage(Banner::Tone::hint,
                                     Tr::tr("A matrix does not say what its TR is. Type it in, in seconds."));
    }
    add_->setEnabled(!needsSpace(files_) || space_->currentIndex() >= 0);
    outcome_->showMessage(Banner::Tone::hint, Tr::tr("Matching the stimuli…"));
    Study tried = proposal_;
    if (tried.analyses.empty())
        tried.analyses = defaultAnalyses();
    checker_.restart([this, study = tried, cache = cache_](const Runner::Post& post) {
        post([this, workspace = loadWorkspace(study, *cache)] { showOutcome(*workspace); });
    });
}

void ImportDialog::showOutcome(const Workspace& workspace) {
    const Study& study = workspace.study;
    if (workspace.errors.empty()) {
        const int volumesOrStimuli = workspace.plans[0]->stimulusCount();
        QStringList sentences{
            study.hasStories()
                ? fill(
                      Tr::tr(
                          "Everything matches. Stories: %1, with %2 volumes to analyse. Participants: %3. Models: %4."),
                      workspace.data->stories.size(), volumesOrStimuli, study.participants.size(), study.models.size())
                : fill(Tr::tr("Everything matches. Stimuli: %1. Participants: %2. Models: %3."), volumesOrStimuli,
                       study.participants.size(), study.models.size())};
        for (const QString& source : labelSources(study).mid(0, 3))
            sentences << source + '.';
        if (study.hasStories())
            for (const QString& note : workspace.data->patterns[0]->notes.mid(0, 2))
                sentences << asSentence(note);
        if (const auto left = std::ranges::count(files_, Role::ignored, &ImportFile::role); left > 0)
            sentences << fill(Tr::tr("Left out: %1."), left);
        if (const auto noted = std::ranges::find_if(
                files_, [](const ImportFile& file) { return file.role == Role::ignored && file.isNoteworthy; });
            noted != files_.end())
            sentences << noted->summary.section(". ", 0, 0) + '.';
        if (!add_->isEnabled())
            sentences << Tr::tr("Now choose the space of the images.");
        return outcome_->showMessage(Banner::Tone::hint, sentences.join(' '));
    }
    const Error& error = workspace.errors[0];

    outcome_->showMessage(
        workspace.isUnfinished() ? Banner::Tone::hint : Banner::Tone::error, asSentence(error.message),
        error.missingStimuli.empty() ? QString() : Tr::tr("Leave them out for everyone"), [this, error] {
            study_.exclude << error.missingStimuli;
            check();
        });
}

} // namespace voxicon
