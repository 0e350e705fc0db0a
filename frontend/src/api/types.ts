// The server's shapes under short names. schema.d.ts is generated from its OpenAPI description.

import type { components } from "./schema";

/** A response has every field, even one that the server declares with a default. */
export type Full<T> = T extends object ? { [K in keyof T]-?: Full<T[K]> } : T;

type Schemas = Full<components["schemas"]>;

export type Me = Schemas["CallerInfo"];
export type Fault = Schemas["FaultMessage"];
export type Option = Schemas["FormOption"];
export type FileSummary = Schemas["FileSummary"];

export type Board = Schemas["Board"];
export type GmPanel = Schemas["GmPanel"];
export type OrderRow = Schemas["OrderRow"];
export type OrderForm = Schemas["OrderForm"];
export type PostReadings = Schemas["PostReadings"];
export type FormField = Schemas["FormField"];
export type TargetChance = Schemas["TargetChance"];
export type SchemaForm = Schemas["SchemaForm"];
export type SchemaForms = Schemas["SchemaForms"];
export type EditForm = Schemas["EditForm"];
export type Menu = Schemas["Menu"];
export type MenuKey = Schemas["MenuKey"];
export type CampaignBoard = Schemas["CampaignBoard"];

export type MapData = Schemas["MapData"];
export type Paint = Schemas["Paint"];
export type Shape = MapData["ground"][number];
export type Token = Schemas["TokenData"];
export type Spot = Schemas["Spot"];
export type Frame = Schemas["Frame"];
export type Replay = Schemas["Replay"];

export type Draft = Schemas["DraftResponse"];
export type Toolkit = Schemas["Toolkit"];
export type ListTool = Schemas["ListTool"];
export type PaletteItem = Schemas["PaletteItem"];
export type HouseRule = Schemas["HouseRule"];
export type ImportedRows = Schemas["ImportedRows"];
export type ImportedMap = Schemas["MapResponse"];

export type Upload = components["schemas"]["Upload"];
export type NewDraft = components["schemas"]["NewDraftRequest"];
