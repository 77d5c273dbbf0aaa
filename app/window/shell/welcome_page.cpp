#include "app/window/shell/welcome_page.h"

#include "app/window/shell/file_menu.h"
#include "core/base/resources.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace voxicon {

namespace {

QWidget* makeCard(QAction* action) {
    const QString name = plainText(*action);
    auto* card = named(new QToolButton, "start." + action->objectName(), name);
    card->setProperty("role", "card");
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setText(name);
    card->setIcon(QIcon(resourcePath(fill("manual/docs/images/card-%1.png", action->objectName()))));
    card->setIconSize({168, 112});
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->setFocusPolicy(Qt::StrongFocus);
    QObject::connect(card, &QToolButton::clicked, action, &QAction::trigger);
    return card;
}

} // namespace

WelcomePage::WelcomePage(FileMenu& files) : files_(files) {
    styleAsCard(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // or it would hold the other pages open
    QLabel* name = makeLabel("Voxicon");
    setPointSize(*name, 24);
    auto* heading = new QHBoxLayout;
    heading->addWidget(name);
    heading->addSpacing(12);
    heading->addWidget(makeLabel(Tr::tr("Which model of meaning explains which part of the brain?"), "lesson", true),
                       1);
    auto* cards = new QHBoxLayout;
    for (QAction* action : files.examples())
        cards->addWidget(makeCard(action), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 14, 28, 10);
    column->addLayout(heading);
    column->addWidget(makeLabel(Tr::tr("Two simulated demos, and three published studies to repeat on their data or on "
                                       "simulated data. The pictures are of simulated data."),
                                "muted", true));
    column->addLayout(cards);
    column->addSpacing(8);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    if (content_ != nullptr) {
        content_->hide();
        content_->deleteLater(); // one of its buttons may have led here
    }
    auto* grid = new QGridLayout(content_ = new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(24);
    for (int place = 0; const FileMenu::Start& start : files_.starts()) {
        auto* list = new QVBoxLayout;
        int widest = 0;
        list->setSpacing(5);
        list->addWidget(makeLabel(start.title, "title"));
        list->addWidget(makeLabel(start.actions.empty() ? Tr::tr("None yet.") : start.explanation, "muted", true));
        for (QAction* action : start.actions.mid(0, 8)) {
            auto* button = named(new QPushButton(plainText(*action).replace('&', "&&")),
                                 "start." + action->objectName(), plainText(*action));
            button->setProperty("role", "start");
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            list->addWidget(button);
            widest = std::max(widest, button->sizeHint().width());
        }
        list->addStretch();
        grid->addLayout(list, 0, place);
        grid->setColumnStretch(place++, std::clamp(widest, 220, 480));
    }

    static_cast<QVBoxLayout*>(layout())->addWidget(content_, 1);
}

} // namespace voxicon
