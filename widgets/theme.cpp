#include "widgets/theme.h"

#include "core/base/resources.h"
#include "widgets/cut_text_tips.h"

#include <QApplication>
#include <QLabel>
#include <QProxyStyle>
#include <QStyleHints>

#include <QAction>
#include <QPainter>
#include <QRegularExpression>
#include <array>

namespace voxicon {
namespace {

/// Fusion, but the wheel scrolls a form and leaves the lists in it as they are.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_ComboBox_AllowWheelScrolling ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

constexpr auto styleSheet = R"(
QMainWindow, QDialog, QMenuBar, QStatusBar { background: @window; }
QStatusBar::item { border: none; }
QSplitter::handle { background: transparent; }
QFrame[role=card] { background: @card; border: 1px solid @border; border-radius: 8px; }
QFrame[role=error] { background: @errorGround; border: 1px solid @errorInk; border-radius: 8px; }
QFrame[role=hint] { background: @selection; border: 1px solid @accent; border-radius: 8px; }
QLabel[role=title] { font-size: 12pt; font-weight: 600; }
QLabel[role=heading] { color: @muted; font-weight: 600; }
QLabel[role=lesson] { font-size: 13pt; }
QPushButton[role=status] { text-align: left; color: @muted; background: transparent; border: 1px solid transparent; border-radius: 4px; padding: 0 1px; min-height: 0; }
QPushButton[role=status]:hover, QPushButton[role=status]:focus { border-color: @accent; }
QPushButton[role=status][warns=true] { color: @cautionInk; background: @cautionGround; font-weight: 600; padding: 0 6px; }
QPushButton[role=small] { padding: 1px 8px; }
QPushButton[role=page] { text-align: left; color: @muted; background: transparent; border-color: transparent; padding: 4px 8px; }
QPushButton[role=page]:checked { color: @text; background: @selection; border-color: transparent; }
QPushButton[role=page]:hover, QPushButton[role=page]:focus { border-color: @accent; }
QPushButton[role=start] { text-align: left; padding: 5px 14px; }
QPushButton:checked { background: @selection; border-color: @accent; color: @text; }
QCheckBox::indicator:unchecked { border: 1px solid @faint; border-radius: 2px; }
QCheckBox::indicator { width: 12px; height: 12px; }
QCheckBox::indicator:checked { border: 1px solid @accent; border-radius: 2px; image: url("@ticked"); }
QTabBar::tab:focus { background: @selection; }
QLabel[role=muted] { color: @muted; }
QLabel[role=error] { color: @errorInk; background: @errorGround; border: none; border-radius: 4px; padding: 4px; }
QLabel[role=badge] { color: @cautionInk; background: @cautionGround; border-radius: 4px; padding: 2px 8px; font-weight: 600; }
QPushButton { background: @card; border: 1px solid @border; border-radius: 5px; padding: 4px 12px; }
QPushButton:hover, QPushButton:focus { border-color: @accent; }
QPushButton:focus:!default { background: @selection; }
QPushButton:pressed { background: @selection; }
QPushButton:default { background: @accent; border-color: @accent; color: @card; }
QPushButton:disabled { background: @grid; border-color: @border; color: @faint; }
QPushButton:checked:disabled { background: @selection; border-color: @accent; color: @text; }
QPushButton[verdict=right]:disabled, QPushButton[verdict=right]:checked:disabled { background: #1b7f5f; border-color: #1b7f5f; color: white; }
QPushButton[verdict=wrong]:checked:disabled { background: @errorGround; border-color: @errorInk; color: @errorInk; }
QToolButton[role=card] { background: @card; border: 1px solid @border; border-radius: 6px; padding: 5px; }
QToolButton[role=card]:hover, QToolButton[role=card]:focus { border-color: @accent; }
QPushButton::menu-indicator { subcontrol-position: right center; right: 3px; }
QScrollArea QLineEdit, QDialog > QLineEdit { border: 1px solid @border; border-radius: 3px; padding: 1px; }
QScrollArea QLineEdit:focus { border-color: @accent; }
QTreeView, QScrollArea { border: none; }
QTreeView::item { padding: 1px 0; }
QTreeView::item:selected { background: @selection; color: @text; }
QTableView { border: 1px solid @border; gridline-color: @grid; }
QHeaderView::section { background: @card; color: @muted; border: none; border-bottom: 1px solid @grid; padding: 4px 8px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTableCornerButton::section { background: @card; border: none; }
QTabWidget::pane { border: none; border-top: 1px solid @grid; }
QTabBar::tab { background: transparent; color: @muted; padding: 6px 7px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
QProgressBar { background: @border; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }
)";

Theme shown;

Theme darkTheme() {
    return {.window = 0x11151b,
            .card = 0x1d232c,
            .border = 0x39424f,
            .grid = 0x2a323d,
            .text = 0xe4e9f0,
            .muted = 0xa3afbf,
            .faint = 0x7b8798,
            .accent = 0x72b0ff,
            .selection = 0x24344d,
            .chance = 0x586474,
            .error = 0xffb4ab,
            .errorGround = 0x48201d,
            .caution = 0xffd98a,
            .cautionGround = 0x463612};
}

void restyle() {
    const bool dark = chosenTheme().isEmpty() ? QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark
                                              : chosenTheme() == "dark";
    const Theme& colours = shown = dark ? darkTheme() : paper();
    QPalette palette(colours.card, colours.card);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::Accent, colours.accent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.card);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::ToolTipText, colours.text);
    QApplication::setPalette(palette);

    QString sheet = styleSheet;
    const std::initializer_list<std::pair<const char*, QColor>> names{{"@window", colours.window},
                                                                      {"@card", colours.card},
                                                                      {"@border", colours.border},
                                                                      {"@grid", colours.grid},
                                                                      {"@text", colours.text},
                                                                      {"@muted", colours.muted},
                                                                      {"@accent", colours.accent},
                                                                      {"@selection", colours.selection},
                                                                      {"@faint", colours.faint},
                                                                      {"@errorInk", colours.error},
                                                                      {"@errorGround", colours.errorGround},
                                                                      {"@cautionInk", colours.caution},
                                                                      {"@cautionGround", colours.cautionGround}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet.replace("@ticked", resourcePath("ticked.svg")));
}

} // namespace

QColor Theme::series(int index) {
    constexpr std::array<QRgb, 7> colours{0x3D8FC6, 0xE69F00, 0x1FA981, 0xCC79A7, 0xD9701F, 0x56B4E9, 0xB5A92A};
    return colours[index % colours.size()];
}

QColor Theme::adapted(const QColor& colour) const {
    for (const auto role :
         {&Theme::text, &Theme::muted, &Theme::chance, &Theme::accent, &Theme::card, &Theme::caution}) {
        if (colour.rgb() == (paper().*role).rgb()) {
            QColor own = this->*role;
            own.setAlpha(colour.alpha());
            return own;
        }
    }
    return colour;
}

const Theme& paper() {
    static const Theme light;
    return light;
}

const Theme& theme() { return shown; }

QString chosenTheme() { return userSettings().value("theme").toString(); }

void chooseTheme(const QString& name) {
    userSettings().setValue("theme", name);
    restyle();
}

void setPointSize(QWidget& widget, double points) {
    QFont font = widget.font();
    font.setPointSizeF(points);
    widget.setFont(font);
}

void applyTheme(QApplication& application) {
    QApplication::setStyle(new Style);
    showCutTextsAsTips(application);
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &application, restyle);
    restyle();
}

QLabel* makeLabel(const QString& text, const char* role, bool wraps) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(wraps);
    return label;
}

void styleAsCard(QFrame* frame) { frame->setProperty("role", "card"); }

QString plainText(const QAction& action) {
    static const QRegularExpression marks(R"(\(&\w\)|&(?!&)(?<!&&)|…$)");
    return action.text().remove(marks).replace("&&", "&");
}

void paintFocus(QPainter& painter, const QWidget& widget) {
    if (!widget.hasFocus() || !widget.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x4c9aff), 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace voxicon
