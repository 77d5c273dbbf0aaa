#include "app/window/brain/region_tools.h"

#include "core/io/nifti.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace voxicon {
namespace {

bool addsToSelection() {
    return QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// The table of names that lies beside a label image, if one does.
Path namesBeside(const QString& image) {
    const QFileInfo file(image);
    for (const char* ending : {".nii.txt", ".tsv", ".txt", ".csv"})
        if (const QString path = file.absoluteDir().filePath(file.baseName() + ending);
            isImagePath(image) && QFileInfo::exists(path))
            return {path};
    return {};
}

} // namespace

RegionTools::RegionTools(Session& session)
    : session_(session), tool_(named(new QComboBox, "tool", Tr::tr("What a click does"))),
      atlas_(named(new QComboBox, "atlas", Tr::tr("Atlas"))),
      search_(named(new QComboBox, "atlasRegion", Tr::tr("Find a region of the atlas"))),
      threshold_(named(new QSpinBox, "atlasThreshold", Tr::tr("Threshold"))) {
    tool_->addItems({Tr::tr("Move the sphere"), Tr::tr("Pick from the atlas"), Tr::tr("Paint"), Tr::tr("Erase")});
    atlas_->addItems({Tr::tr("AAL"), Tr::tr("Brodmann"), Tr::tr("Lobes")});
    if (qEnvironmentVariableIsSet("FSLDIR"))
        for (const QFileInfo& file : QDir(qEnvironmentVariable("FSLDIR") + "/data/atlases").entryInfoList({"*.xml"}))
            atlas_->addItem(file.completeBaseName(), file.absoluteFilePath());
    atlas_->addItem(Tr::tr("Other…"));
    for (QComboBox* box : {atlas_, search_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == atlas_ ? 5 : 9);
    }
    search_->setEditable(true);
    search_->setInsertPolicy(QComboBox::NoInsert);
    search_->lineEdit()->setPlaceholderText(search_->accessibleName());
    search_->completer()->setFilterMode(Qt::MatchContains);
    search_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    threshold_->setRange(1, 100);
    threshold_->setValue(25);
    threshold_->setSuffix(Tr::tr("%"));
    threshold_->setToolTip(threshold_->accessibleName());
    search_->setMinimumWidth(60);
    tool_->setMinimumWidth(110);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(tool_);
    row->addWidget(atlas_);
    row->addWidget(search_, 1);
    row->addWidget(threshold_);
    threshold_->hide();
    connect(atlas_, &QComboBox::activated, this, &RegionTools::chooseAtlas);
    connect(search_, &QComboBox::textActivated, this, [this](const QString& name) { select(name, addsToSelection()); });
    connect(threshold_, &QSpinBox::valueChanged, this, [this] {
        if (const std::optional<Region>& picked = session_.view().picked; picked && picked->atlas)
            showSelection(picked->atlas->labels);
    });
    // An atlas of a surface lies on the cortex on show.
    connect(&session, &Session::viewChanged, this, [this] {
        if (isSurfacePath(session_.view().atlasSource.image.file) && session_.cortex() && session_.cortex() != cortex_)
            chooseAtlas();
    });
    chooseAtlas();
}

RegionTools::Tool RegionTools::tool() const { return static_cast<Tool>(tool_->currentIndex()); }

void RegionTools::chooseAtlas() {
    if (const int last = atlas_->count() - 1; atlas_->currentIndex() == last) {
        const QStringList files = QFileDialog::getOpenFileNames(
            this, Tr::tr("Choose a label image, one of FSL's XML files, or the label files of a surface"));
        if (!files.empty())
            atlas_->insertItem(
                last, QFileInfo(files[0]).fileName().remove(QRegularExpression(R"(^[lr]h\.)")).section('.', 0, 0),
                files);
        atlas_->setCurrentIndex(files.empty() ? 0 : last);
    }
    const QStringList files = atlas_->currentData().toStringList();
    const Atlas source = files.empty() ? Atlas{.bundled = static_cast<BundledAtlas>(atlas_->currentIndex() + 1)}
                                       : Atlas{.image = {files[0], files.value(1)}, .names = namesBeside(files[0])};
    cortex_ = session_.cortex();
    runner_.restart([this, source, cortex = cortex_, cache = session_.cache()](const Runner::Post& post) {
        if (isSurfacePath(source.image.file) && !cortex)
            throw fileError(source.image.file, Tr::tr("it lies on a surface, and the data on show does not"));
        post([this, source, atlas = loadAtlas(source, *cache, {}, cortex)] {
            search_->clear();
            for (const auto& entry : atlas->names)
                search_->addItem(entry.second);
            search_->setCurrentIndex(-1);
            threshold_->setVisible(!atlas->probabilities.isEmpty());
            session_.changeView([&](View& view) {
                view.atlasSource = source;
                view.atlas = atlas;
            });
        });
    });
}

void RegionTools::pickAtlas(const WorldPoint& point) {
    session_.changeView([&](View& view) { view.cursor = point; });
    if (const QString name = session_.view().atlas ? session_.view().atlas->nameAt(point) : QString(); !name.isEmpty())
        select(name, addsToSelection());
}

void RegionTools::select(const QString& name, bool adds) {
    const View& view = session_.view();
    const std::optional<Atlas> shown = view.picked ? view.picked->atlas : std::nullopt;
    QStringList labels =
        adds && shown && shown->image == view.atlasSource.image && shown->bundled == view.atlasSource.bundled
            ? shown->labels
            : QStringList();
    labels << name;
    labels.removeDuplicates();
    showSelection(labels);
}

void RegionTools::showSelection(const QStringList& labels) {
    Atlas atlas = session_.view().atlasSource;
    atlas.labels = labels;
    atlas.threshold = threshold_->isHidden() ? std::nullopt : std::optional<double>(threshold_->value());
    session_.pickRegion({.name = labels.join(" + "), .atlas = atlas});
}

} // namespace voxicon
