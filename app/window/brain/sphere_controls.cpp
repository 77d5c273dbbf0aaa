#include "app/window/brain/sphere_controls.h"

#include "app/window/shell/pane_support.h"
#include "widgets/theme.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace voxicon {

SphereControls::SphereControls(Session& session)
    : session_(session), radius_(named(new QSlider(Qt::Horizontal), "radius", Tr::tr("Radius"))),
      radiusText_(makeLabel()), voxels_(named(makeLabel({}, "muted"), "voxels", Tr::tr("Voxels in the region"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int axis = 0; axis < 3; ++axis) {
        const QString name(QChar('x' + axis));
        auto* box = centre_[axis] =
            named(new QDoubleSpinBox, name, fill(Tr::tr("%1 of the centre, in millimetres"), name));
        box->setRange(-999, 999);
        box->setDecimals(1);
        box->setMinimumWidth(fontMetrics().horizontalAdvance("-00.0") + 22);
        box->setKeyboardTracking(false);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setAlignment(Qt::AlignRight);
        box->setToolTip(box->accessibleName());
        row->addWidget(makeLabel(name, "muted"));
        row->addWidget(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double mm) {
            WorldPoint centre = session_.view().cursor;
            centre[axis] = mm;
            session_.moveSphere(centre, session_.view().radius);
        });
    }
    radius_->setRange(smallestRadius, largestRadius);
    radius_->setPageStep(2);
    radius_->setMinimumWidth(30);
    radius_->setToolTip(Tr::tr("Or hold Shift and turn the wheel over a slice"));
    radiusText_->setMinimumWidth(fontMetrics().horizontalAdvance(fill(Tr::tr("%1 mm"), "00")));
    voxels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // so that its text moves nothing
    voxels_->setMinimumWidth(fontMetrics().horizontalAdvance(fill(Tr::tr("%1 voxels", nullptr, 100), "000")));
    voxels_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addSpacing(6);
    QLabel* radius = makeLabel(Tr::tr("Radius"), "muted");
    radius->setMinimumWidth(1);
    row->addWidget(radius);
    row->addWidget(radius_, 1);
    row->addWidget(radiusText_);
    row->addWidget(voxels_, 1);
    connect(radius_, &QSlider::valueChanged, this, [this](int mm) { session_.moveSphere(session_.view().cursor, mm); });
    connect(&session, &Session::viewChanged, this, &SphereControls::showSphere);
    refreshOnChange(session, this, [this] { showVoxels(); });
    showSphere();
}

void SphereControls::showSphere() {
    const View& view = session_.view();
    for (int axis = 0; axis < 3; ++axis) {
        const QSignalBlocker quiet(centre_[axis]);
        if (centre_[axis]->value() != view.cursor[axis])
            centre_[axis]->setValue(view.cursor[axis]);
    }
    const QSignalBlocker quiet(radius_);
    radius_->setValue(qRound(view.radius));
    radiusText_->setText(fill(Tr::tr("%1 mm"), locale().toString(view.radius, 'g', 3)));
}

void SphereControls::showVoxels() {
    const std::optional<ResultView> view = resultOnShow(session_, session_.leading());
    if (!view || std::isnan(view->scoreRow().voxels))
        return voxels_->clear();
    const double voxels = view->scoreRow().voxels;
    const bool averaged = !view->participant && std::ranges::any_of(view->result.rows, [&](const ResultRow& row) {
        return row.voxels != voxels;
    });
    const std::array units{Tr::tr("%1 voxels", nullptr, qRound(voxels)), Tr::tr("%1 vertices", nullptr, qRound(voxels)),
                           Tr::tr("%1 parcels", nullptr, qRound(voxels))};
    voxels_->setText(fill(units[static_cast<int>(elementsOf(*view->plan.data, view->participant))],
                          (averaged ? "≈ " : "") + locale().toString(qRound(voxels))));
}

} // namespace voxicon
