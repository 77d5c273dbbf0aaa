#include "app/window/brain_pane.h"

#include "app/figures/brain_maps.h"
#include "app/session/region_editor.h"
#include "app/window/pane_support.h"
#include "app/window/region_tools.h"
#include "app/window/sphere_controls.h"
#include "core/brain/voxel_map.h"
#include "core/io/nifti.h"
#include "widgets/banner.h"
#include "widgets/theme.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace voxicon {

BrainPane::BrainPane(Session& session, QAction* keep, std::function<void(const BrainScene&)> onScene)
    : session_(session), onScene_(std::move(onScene)), tools_(new RegionTools(session)),
      backdrop_(named(new QComboBox, "backdrop", Tr::tr("Background image"))),
      map_(named(new QComboBox, "map", Tr::tr("Map"))), problem_(new Banner) {
    styleAsCard(this);
    for (int normal = 0; normal < 3; ++normal)
        makeSlice(normal);
    setFocusProxy(slices_[2]);
    auto* views = new QGridLayout;
    views->setSpacing(4);
    views->addWidget(slices_[0], 0, 0);
    views->addWidget(slices_[1], 1, 0);
    views->addWidget(slices_[2], 0, 1, 2, 1);
    views->setColumnStretch(0, 5);
    views->setColumnStretch(1, 6);

    auto* keepButton = named(new QPushButton(Tr::tr("Keep")), "keep", keep->iconText());
    keepButton->setToolTip(Tr::tr("Keep this sphere as a region of the study (K)"));
    connect(keepButton, &QPushButton::clicked, keep, &QAction::trigger);
    connect(keep, &QAction::enabledChanged, keepButton, &QWidget::setEnabled);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new SphereControls(session), 1);
    footer->addWidget(keepButton);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeHeading());
    column->addWidget(tools_);
    column->addWidget(problem_);
    column->addLayout(views, 1);
    column->addLayout(footer);

    for (const Runner* runner : {&loader_, &mapper_, &tools_->runner()})
        connect(runner, &Runner::failed, this,
                [this](const Error& error) { problem_->showMessage(Banner::Tone::error, asSentence(error.message)); });
    connect(map_, &QComboBox::activated, this, &BrainPane::loadMap);
    refreshOnChange(session, this, [this] { loadMap(); });
    connect(backdrop_, &QComboBox::activated, problem_, &QWidget::hide);
    connect(&session, &Session::workspaceChanged, problem_, &QWidget::hide);
    connect(&session.document(), &Document::opened, this, [this] {
        chosenBackdrop_.clear();
        scene_ = {.contrast = scene_.contrast};
    });
    connect(&session, &Session::workspaceChanged, this, &BrainPane::offerBackdrops);
    connect(&session, &Session::viewChanged, this, [this](const View& before) {
        if (before.participant != session_.view().participant)
            offerBackdrops();
        if (before.participant != session_.view().participant || before.leadingChart != session_.view().leadingChart)
            showRegion();
        showScene();
    });
    for (int chart = 0; chart < View::charts; ++chart)
        connect(&session.live(chart), &LiveAnalysis::scored, this, [this, chart] {
            if (chart == session_.view().leadingChart)
                showRegion();
        });
}

QLayout* BrainPane::makeHeading() {
    auto* contrast = named(new QSlider(Qt::Horizontal), "contrast", Tr::tr("Contrast"));
    contrast->setRange(-10, 20);
    contrast->setFixedWidth(80);
    connect(contrast, &QSlider::valueChanged, this, [this](int step) {
        scene_.contrast = std::exp2(step / 10.0);
        showScene();
    });
    auto* fit = named(new QPushButton(Tr::tr("Fit")), "fit", Tr::tr("Fit the whole brain"));
    fit->setToolTip(Tr::tr("Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button."));
    connect(fit, &QPushButton::clicked, this, [this] {
        scene_.zoom = 1;
        showScene();
        for (SliceView* slice : slices_)
            slice->resetPan();
    });
    backdrop_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(backdrop_, &QComboBox::activated, this, [this] {
        chosenBackdrop_ = backdrop_->currentData().toString();
        loadBackdrop();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("Brain"), "title"), 1);
    map_->addItems({Tr::tr("No map"), Tr::tr("Stability"), Tr::tr("ANOVA F")});
    map_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    map_->setMinimumContentsLength(6);

    row->addWidget(backdrop_);
    row->addWidget(map_);
    row->addWidget(makeLabel(Tr::tr("Contrast"), "muted"));
    row->addWidget(contrast);
    row->addWidget(fit);
    return row;
}

void BrainPane::makeSlice(int normal) {
    SliceView* slice = slices_[normal] = new SliceView(normal);
    connect(slice, &SliceView::picked, this, &BrainPane::pick);
    connect(slice, &SliceView::released, this, &BrainPane::finishStroke);
    connect(slice, &SliceView::radiusStepped, this, [this](int steps) { SphereControls::stepRadius(session_, steps); });
    connect(slice, &SliceView::zoomStepped, this, [this](int steps) {
        scene_.zoom = std::clamp(scene_.zoom * std::pow(1.25, steps), 1.0, 12.0);
        showScene();
    });
}

void BrainPane::pick(WorldPoint point) {
    for (int axis = 0; scene_.backdrop && axis < 3; ++axis)
        point[axis] = std::clamp(point[axis], std::floor(scene_.backdrop->bounds.low[axis]),
                                 std::ceil(scene_.backdrop->bounds.high[axis]));
    using Tool = RegionTools::Tool;
    if (tools_->tool() == Tool::atlas)
        return tools_->pickAtlas(point);
    if (tools_->tool() != Tool::sphere)
        return paint(point, tools_->tool() == Tool::erase);
    // On a searchlight's map, the sphere is the one whose score shows there.
    const View& view = session_.view();
    const int cell =
        view.searchMap.volume && view.searchRadius > 0 ? view.searchMap.volume->grid.nearestCell(point) : Grid::outside;
    if (cell != Grid::outside)
        session_.moveSphere(view.searchMap.volume->grid.centreOf(cell), view.searchRadius);
    else
        session_.moveSphere(point, view.radius);
}

// The brush has the sphere's radius. It works on the region on show, or starts a new one in place of the sphere.
void BrainPane::paint(const WorldPoint& point, bool erases) {
    const std::optional<int> drawn = drawnParticipant();
    if (!drawn)
        return;
    const Geometry& geometry = session_.workspace()->data->patterns[*drawn]->geometry.value();
    const auto before = stroke_ ? stroke_ : session_.region().name.isEmpty() ? nullptr : session_.regionVoxels();
    if (erases && !before)
        return;
    Volume volume = before ? *before : geometry.toVolume({}, {});
    const std::vector<int> touched = voxelsInSphere(geometry, point, session_.view().radius);
    std::ranges::transform(geometry.toVolume(touched, std::vector<double>(touched.size())).values, volume.values,
                           volume.values.begin(), [&](float brush, float old) {
                               return std::isnan(brush) ? old : erases ? NAN : 0;
                           });
    stroke_ = std::make_shared<Volume>(std::move(volume));
    strokeIsNew_ = true;
    session_.changeView([&](View& view) { view.cursor = point; });
    showScene();
}

void BrainPane::finishStroke() {
    if (!std::exchange(strokeIsNew_, false))
        return;
    const Region shown = session_.region();
    const bool painted = shown.mask.file.contains(".files/region-");
    session_.regions().keepVoxels(
        stroke_,
        {.name = painted ? shown.name : Tr::tr("painted"), .circular = isCircular(shown), .factors = shown.factors},
        painted);
}

std::optional<int> BrainPane::drawnParticipant() const {
    const std::shared_ptr<const Dataset>& data = session_.workspace()->data;
    if (!data)
        return std::nullopt;
    const std::vector<int> mapped = mappedParticipants(*data, session_.participant());
    return mapped.empty() ? std::nullopt : std::optional(mapped[0]);
}

void BrainPane::offerBackdrops() {
    if (session_.outdated())
        return;
    const Workspace& workspace = *session_.workspace();
    const std::optional<int> drawn = drawnParticipant();
    setVisible(!workspace.hasOnlyTables());
    const Participant participant = drawn ? workspace.study.participants[*drawn] : Participant{.space = Space::mni};
    backdrop_->clear();
    if (participant.anatomy)
        backdrop_->addItem(Tr::tr("Own anatomy"), "anatomy");
    if (drawn)
        backdrop_->addItem(Tr::tr("Mean of the data"), "mean");
    if (!participant.isAdrift())
        backdrop_->insertItem(backdrop_->count() - (drawn && participant.inTemplateSpace() ? 1 : 0),
                              Tr::tr("MNI template"), "template");
    const bool groupInTemplate = participant.inTemplateSpace() && !session_.participant() && chosenBackdrop_.isEmpty();
    backdrop_->setCurrentIndex(std::max(0, backdrop_->findData(groupInTemplate ? "template" : chosenBackdrop_)));
    loadBackdrop();
}

void BrainPane::loadBackdrop() {
    const auto data = session_.workspace()->data ? session_.workspace()->data : std::make_shared<Dataset>();
    loader_.restart([this, data, kind = backdrop_->currentData().toString(),
                     participant = drawnParticipant().value_or(0), cache = session_.cache()](const Runner::Post& post) {
        post([this, backdrop = backdropFor(kind, *data, participant, *cache)] {
            session_.changeView([&](View& view) { view.backdrop = backdrop; });
        });
    });
}

void BrainPane::loadMap() {
    const auto design = map_->currentIndex() == 0 || session_.outdated() ? nullptr : session_.leading().design();
    const std::optional<int> participant = design ? session_.participantIn(*design) : std::nullopt;
    const std::tuple wanted{design, participant, map_->currentIndex()};
    if (std::exchange(mapped_, wanted) == wanted)
        return;
    mapper_.cancel();
    problem_->hide();
    scene_.map = {};
    showScene();
    if (design)
        mapper_.restart([this, design, participant, anova = map_->currentIndex() == 2](const Runner::Post& post) {
            post([this, map = meritMap(*design, participant, anova)] {
                scene_.map = map;
                showScene();
            });
        });
}

void BrainPane::showRegion() {
    const LiveAnalysis& live = session_.leading();
    const std::optional<int> drawn = drawnParticipant();
    if (!strokeIsNew_ && !session_.regions().runner().busy() && !session_.outdated())
        stroke_.reset();
    scene_.region = session_.regionVoxels();
    scene_.note.clear();
    if (scene_.region && drawn) {
        const ResultRow& row = live.result()->rows[*drawn];
        const Region& region = live.result()->region;
        if (row.brain && row.brain->voxels.size() < row.brain->regionVoxels.size())
            scene_.note = fill(Tr::tr("green: selected in %1"), row.name);
        // A region is brought into view once, when it is chosen.
        if (std::exchange(centredRegion_, region.name) != region.name && !region.sphere && live.current() &&
            std::isnan(scene_.region->at(session_.view().cursor)))
            session_.changeView([&](View& view) {
                view.cursor = live.design()->data->patterns[*drawn]->geometry.value().middleOf(
                    row.brain ? row.brain->voxels : row.unscored);
            });
    }
    showScene();
}

void BrainPane::showScene() {
    const View& view = session_.view();
    scene_.backdrop = view.backdrop;
    scene_.cursor = view.cursor;
    scene_.mirrored = view.page == "sides";
    scene_.radius = session_.region().sphere || strokeIsNew_ ? std::optional(view.radius) : std::nullopt;
    map_->setVisible(!view.searchMap.volume);
    for (SliceView* slice : slices_) {
        BrainScene scene = scene_;
        if (view.searchMap.volume)
            scene.map = view.searchMap;
        scene.showsLegend = scene.map.volume && slice == slices_[2];
        scene.region = stroke_ ? stroke_ : scene.region;
        if (slice != slices_[2])
            scene.note = slice == slices_[1] ? session_.placeName(view.cursor) : QString();
        else
            onScene_(scene);
        slice->setScene(scene);
    }
}

} // namespace voxicon
