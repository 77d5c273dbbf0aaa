#include "app/window/brain/brain_pane.h"

#include "app/session/region_editor.h"
#include "app/window/brain/display_panel.h"
#include "app/window/brain/map_chooser.h"
#include "app/window/brain/page_3d.h"
#include "app/window/brain/region_tools.h"
#include "app/window/brain/sphere_controls.h"
#include "app/window/figures/panel_offer.h"
#include "core/data/regions/brush.h"
#include "widgets/banner.h"
#include "widgets/brain/surface_view.h"
#include "widgets/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace voxicon {

BrainPane::BrainPane(Session& session, QAction* keep, std::function<void(const BrainScene&)> onScene)
    : session_(session), onScene_(std::move(onScene)), tools_(new RegionTools(session)), page3d_(new Page3d(session)),
      views_(new QStackedWidget), maps_(new MapChooser(session)), display_(new DisplayPanel(session, *maps_)),
      problem_(new Banner) {
    styleAsCard(this);
    for (QWidget* view : std::initializer_list<QWidget*>{makeSlices(), makeSurface(BrainView::surface),
                                                         makeSurface(BrainView::flat), page3d_})
        views_->addWidget(view);
    offerAsPanel(*page3d_, [this] { return page3d_->style3d(); });

    auto* views = new QHBoxLayout;
    views->addWidget(views_, 1);
    views->addWidget(display_);
    display_->hide();

    auto* keepButton = named(new QPushButton(Tr::tr("Keep")), "keep", plainText(*keep));
    keepButton->setToolTip(Tr::tr("Keep this sphere as a region of the study (K)"));
    connect(keepButton, &QPushButton::clicked, keep, &QAction::trigger);
    connect(keep, &QAction::enabledChanged, keepButton, &QWidget::setEnabled);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new SphereControls(session), 1);
    footer->addWidget(keepButton);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeHeading());
    auto* choices = new QHBoxLayout;
    choices->addWidget(tools_, 1);
    choices->addWidget(maps_);
    column->addLayout(choices);
    column->addWidget(problem_);
    column->addLayout(views, 1);
    column->addLayout(footer);

    const auto complain = [this](const QString& message) {
        problem_->showMessage(Banner::Tone::error, asSentence(message));
    };
    connect(&tools_->runner(), &Runner::failed, this, [=](const Error& error) { complain(error.message); });
    connect(maps_, &MapChooser::failed, this, complain);
    connect(display_, &DisplayPanel::failed, this, complain);
    connect(maps_, &QComboBox::activated, problem_, &QWidget::hide);
    connect(maps_, &MapChooser::changed, problem_, &QWidget::hide);
    connect(maps_, &MapChooser::changed, this, &BrainPane::showScene);
    connect(display_, &DisplayPanel::changed, this, &BrainPane::showScene);
    connect(&session.document(), &Document::opened, this, [this] { scene_ = {}; });
    connect(&session, &Session::workspaceChanged, this, [this] {
        problem_->hide();
        if (!session_.outdated())
            setVisible(!session_.workspace()->hasOnlyTables());
    });
    connect(&session, &Session::viewChanged, this, [this](const View& before) {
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
    auto* modes = named(new QTabBar, "brainViews", Tr::tr("How the brain is shown"));
    for (const QString& label : {Tr::tr("Slices"), Tr::tr("Surface"), Tr::tr("Flat"), Tr::tr("3-D")})
        modes->addTab(label);
    modes->setDrawBase(false);
    modes->setExpanding(false);
    connect(modes, &QTabBar::currentChanged, this,
            [this](int mode) { session_.changeView([&](View& view) { view.brain = static_cast<BrainMode>(mode); }); });
    auto* fit = named(new QPushButton(Tr::tr("Fit")), "fit", Tr::tr("Fit the whole brain"));
    fit->setToolTip(Tr::tr("Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button."));
    connect(fit, &QPushButton::clicked, this, [this] {
        scene_.zoom = 1;
        showScene();
        for (SliceView* slice : slices_)
            slice->resetPan();
    });
    connect(&session_, &Session::viewChanged, this, [=, this] {
        modes->setCurrentIndex(static_cast<int>(session_.view().brain));
        views_->setCurrentIndex(modes->currentIndex());
        fit->setVisible(session_.view().brain == BrainMode::slices);
    });
    auto* display = named(new QPushButton(Tr::tr("Display")), "display", Tr::tr("Display"));
    display->setToolTip(Tr::tr("The background, and the map's colours, range and threshold"));
    display->setCheckable(true);
    connect(display, &QPushButton::toggled, display_, &QWidget::setVisible);
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("Brain"), "title"));
    row->addWidget(modes, 1);
    row->addWidget(fit);

    row->addWidget(display);
    return row;
}

QWidget* BrainPane::makeSlices() {
    for (int normal = 0; normal < 3; ++normal) {
        SliceView* slice = slices_[normal] = new SliceView(normal);
        connect(slice, &SliceView::picked, this, &BrainPane::pick);
        connect(slice, &SliceView::released, this, &BrainPane::finishStroke);
        connect(slice, &SliceView::radiusStepped, this,
                [this](int steps) { SphereControls::stepRadius(session_, steps); });
        connect(slice, &SliceView::zoomStepped, this, [this](int steps) {
            scene_.zoom = std::clamp(scene_.zoom * std::pow(1.25, steps), 1.0, 12.0);
            showScene();
        });
        offerAsPanel(*slice,
                     [normal] { return BrainStyle{.view = BrainView::slices, .plane = static_cast<Plane>(normal)}; });
    }
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(slices_[0], 0, 0);
    grid->addWidget(slices_[1], 1, 0);
    grid->addWidget(slices_[2], 0, 1, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 6);
    return page;
}

QWidget* BrainPane::makeSurface(BrainView view) {
    SurfaceView* surface = surfaces_.emplace_back(new SurfaceView(view));
    connect(surface, &SurfaceView::picked, this, [this](WorldPoint point) {
        for (double& mm : point.mm)
            mm = session_.cortex() ? mm : std::round(mm);
        pick(point);
    });
    connect(surface, &SurfaceView::released, this, &BrainPane::finishStroke);
    connect(surface, &SurfaceView::radiusStepped, this,
            [this](int steps) { SphereControls::stepRadius(session_, steps); });
    offerAsPanel(*surface, [=] { return BrainStyle{.view = view, .outlines = surface->scene().outlines}; });
    return surface;
}

void BrainPane::offerAsPanel(QWidget& view, const std::function<BrainStyle()>& style) {
    offerPanel(view, session_, [this, style] {
        voxicon::Panel panel = maps_->panel();
        panel.brain = style();
        return panel;
    });
}

void BrainPane::pick(WorldPoint point) {
    if (scene_.underlay && !session_.cortex())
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
        view.searchMap.volume && view.searchRadius > 0 ? view.searchMap.volume->indexAt(point) : Grid::outside;
    if (cell != Grid::outside)
        session_.moveSphere(view.searchMap.volume->placeOf(cell), view.searchRadius);
    else
        session_.moveSphere(point, view.radius);
}

// The brush has the sphere's radius. It works on the region on show, or starts a new one in place of the sphere.
void BrainPane::paint(const WorldPoint& point, bool erases) {
    const std::optional<int> drawn = session_.drawnParticipant();
    if (!drawn)
        return;
    std::shared_ptr<const Volume> before = stroke_;
    if (!before && !session_.region().name.isEmpty())
        before = session_.regionVoxels();
    if (erases && !before)
        return;
    stroke_ = std::make_shared<Volume>(brushed(*session_.workspace()->data->patterns[*drawn]->domain, before.get(),
                                               {point, session_.view().radius, erases}));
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

void BrainPane::showRegion() {
    const LiveAnalysis& live = session_.leading();
    const std::optional<int> drawn = session_.drawnParticipant();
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
        if (std::exchange(centredRegion_, region.name) != region.name && !region.radius() && live.current() &&
            std::isnan(scene_.region->at(session_.view().cursor)))
            session_.changeView([&](View& view) {
                view.cursor = live.plan()->data->patterns[*drawn]->domain->middleOf(row.activity ? row.activity->voxels
                                                                                                 : row.unscored);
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
    scene_.map = maps_->map();
    scene_.atlas = session_.shownAtlas();
    scene_.simulated = session_.workspace()->study.simulated;
    display_->applyTo(scene_);
    BrainScene scene = scene_;
    scene.region = stroke_ ? stroke_ : scene.region;
    scene.showsLegend = scene.map.volume != nullptr;
    slices_[2]->setScene(scene);
    page3d_->setScene(scene);
    onScene_(scene);
    scene.showsLegend = false;
    scene.note = session_.placeName(view.cursor);
    slices_[1]->setScene(scene);
    for (SurfaceView* surface : surfaces_)
        surface->setScene(scene);
    scene.note.clear();
    slices_[0]->setScene(scene);
}

} // namespace voxicon
