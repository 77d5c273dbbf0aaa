#include "app/window/brain/brain_pane.h"

#include "app/figures/brain_maps.h"
#include "app/session/region_editor.h"
#include "app/window/brain/region_tools.h"
#include "app/window/brain/sphere_controls.h"
#include "app/window/shell/pane_support.h"
#include "core/data/regions/brush.h"
#include "core/data/voxel_map.h"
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
      underlay_(named(new QComboBox, "backdrop", Tr::tr("Background image"))),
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

    for (const Runner* runner : std::array<const Runner*, 3>{&loader_, &mapper_, &tools_->runner()})
        connect(runner, &Runner::failed, this,
                [this](const Error& error) { problem_->showMessage(Banner::Tone::error, asSentence(error.message)); });
    connect(map_, &QComboBox::activated, this, &BrainPane::loadMap);
    refreshOnChange(session, this, [this] { loadMap(); });
    connect(underlay_, &QComboBox::activated, problem_, &QWidget::hide);
    connect(&session, &Session::workspaceChanged, problem_, &QWidget::hide);
    connect(&session.document(), &Document::opened, this, [this] {
        chosenUnderlay_.clear();
        scene_ = {.contrast = scene_.contrast};
    });
    connect(&session, &Session::workspaceChanged, this, &BrainPane::offerUnderlays);
    connect(&session, &Session::viewChanged, this, [this](const View& before) {
        if (before.participant != session_.view().participant)
            offerUnderlays();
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
    underlay_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(underlay_, &QComboBox::activated, this, [this] {
        chosenUnderlay_ = underlay_->currentData().toString();
        loadUnderlay();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("Brain"), "title"), 1);
    map_->addItem(Tr::tr("No map"), static_cast<int>(MapEntry::none));
    map_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    map_->setMinimumContentsLength(6);

    row->addWidget(underlay_);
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
    if (scene_.underlay)
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = std::clamp(point[axis], std::floor(scene_.underlay->bounds.low[axis]),
                                     std::ceil(scene_.underlay->bounds.high[axis]));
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
    std::shared_ptr<const Volume> before = stroke_;
    if (!before && !session_.region().name.isEmpty())
        before = session_.regionVoxels();
    if (erases && !before)
        return;
    stroke_ = std::make_shared<Volume>(brushed(session_.workspace()->data->patterns[*drawn]->domain.value(),
                                               before.get(), {point, session_.view().radius, erases}));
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

void BrainPane::offerUnderlays() {
    if (session_.outdated())
        return;
    const Workspace& workspace = *session_.workspace();
    const std::optional<int> drawn = drawnParticipant();
    setVisible(!workspace.hasOnlyTables());
    const Participant participant = drawn ? workspace.study.participants[*drawn] : Participant{.space = Space::mni};
    underlay_->clear();
    if (participant.anatomy)
        underlay_->addItem(Tr::tr("Own anatomy"), "anatomy");
    if (drawn)
        underlay_->addItem(Tr::tr("Mean of the data"), "mean");
    if (!participant.lacksRegistration())
        underlay_->insertItem(underlay_->count() - (drawn && participant.inTemplateSpace() ? 1 : 0),
                              Tr::tr("MNI template"), "template");
    const bool groupInTemplate = participant.inTemplateSpace() && !session_.participant() && chosenUnderlay_.isEmpty();
    underlay_->setCurrentIndex(std::max(0, underlay_->findData(groupInTemplate ? "template" : chosenUnderlay_)));
    loadUnderlay();
}

void BrainPane::loadUnderlay() {
    const auto data = session_.workspace()->data ? session_.workspace()->data : std::make_shared<Dataset>();
    loader_.restart([this, data, kind = underlay_->currentData().toString(),
                     participant = drawnParticipant().value_or(0), cache = session_.cache()](const Runner::Post& post) {
        post([this, underlay = underlayFor(kind, *data, participant, *cache)] {
            session_.changeView([&](View& view) { view.underlay = underlay; });
        });
    });
}

void BrainPane::offerMaps(const AnalysisPlan& plan) {
    const bool scoresVoxels = plan.figures.contains(MethodFigure::voxelScores);
    const std::array<std::tuple<MapEntry, QString, bool>, 6> all{
        {{MapEntry::stability, Tr::tr("Stability"), !plan.story},
         {MapEntry::anova, Tr::tr("ANOVA F"), !plan.story},
         {MapEntry::voxelScores, Tr::tr("Score by voxel"), scoresVoxels},
         {MapEntry::bestMember, Tr::tr("Best layer"),
          scoresVoxels && plan.method->choosesMembers && !plan.families.empty()},
         {MapEntry::ceiling, Tr::tr("Ceiling"), hasRepeatedStories(plan)},
         {MapEntry::listeners, Tr::tr("Between listeners"), hasListenersToCompare(plan)}}};
    for (int place = 1; const auto& [entry, label, applies] : all) {
        const bool isListed = map_->itemData(place) == static_cast<int>(entry);
        if (applies && !isListed)
            map_->insertItem(place, label, static_cast<int>(entry));
        if (!applies && isListed) {
            if (map_->currentIndex() == place)
                map_->setCurrentIndex(0);
            map_->removeItem(place);
        }
        place += applies ? 1 : 0;
    }
    map_->setMinimumContentsLength(scoresVoxels ? 9 : 6);
}

BrainMap BrainPane::mapFor(const MapRequest& request, Cache& cache) {
    const auto& [plan, participant, entry, column] = request;
    switch (entry) {
    case MapEntry::voxelScores: return voxelScoreMap(*plan, participant, column, cache);
    case MapEntry::bestMember: return bestMemberMap(*plan, participant, column, cache);
    case MapEntry::ceiling:
    case MapEntry::listeners: return explainableMap(*plan, participant, entry == MapEntry::ceiling, cache);
    default: return rankingMap(*plan, participant, entry == MapEntry::anova);
    }
}

void BrainPane::loadMap() {
    const std::shared_ptr<const AnalysisPlan> plan = session_.outdated() ? nullptr : session_.leading().plan();
    if (plan)
        offerMaps(*plan);
    const auto entry = static_cast<MapEntry>(map_->currentData().toInt());
    std::optional<MapRequest> wanted;
    if (plan && entry != MapEntry::none) {
        const int column =
            plan->shownModel(session_.view().model) * plan->variants() + plan->variantNear(session_.view().components);
        wanted = {plan, session_.participantIn(*plan), entry, entry >= MapEntry::voxelScores ? column : 0};
    }
    const auto show = [this](const BrainMap& map) {
        problem_->hide();
        scene_.map = map;
        showScene();
    };
    mapper_.ask(
        wanted, [&] { show({}); },
        [show, cache = session_.cache()](const MapRequest& request, const Runner::Post& post) {
            post(std::bind_front(show, mapFor(request, *cache)));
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
        if (row.activity && row.activity->voxels.size() < row.activity->regionVoxels.size())
            scene_.note = fill(Tr::tr("green: selected in %1"), row.name);
        // A region is brought into view once, when it is chosen.
        if (std::exchange(centredRegion_, region.name) != region.name && !region.sphere && live.current() &&
            std::isnan(scene_.region->at(session_.view().cursor)))
            session_.changeView([&](View& view) {
                view.cursor = live.plan()->data->patterns[*drawn]->domain.value().middleOf(
                    row.activity ? row.activity->voxels : row.unscored);
            });
    }
    showScene();
}

void BrainPane::showScene() {
    const View& view = session_.view();
    scene_.underlay = view.underlay;
    scene_.cursor = view.cursor;
    scene_.mirrored = view.page == Page::sides;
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
